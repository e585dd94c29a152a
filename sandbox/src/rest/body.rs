//! Reads a request's JSON and uploads.

use axum::{
    body::{Bytes, to_bytes},
    extract::{FromRequest, Multipart, Request, multipart},
    http::{StatusCode, header::CONTENT_TYPE},
};
use serde_json::Value;

use crate::{
    File,
    rejection::{self, Outcome, Rejection, invalid},
};

pub const MAX_REQUEST_BYTES: usize = 25 << 20;

/// A bot killed in the middle of a request has made no mistake.
const CUT_SHORT: Rejection = rejection::circumstance(400, 0, "400: Bad Request");

#[derive(Default)]
pub struct Body {
    pub json: Value,
    pub uploads: Vec<File>,
}

pub async fn read(request: Request, keep_files: bool) -> Outcome<Body> {
    let content_type = request.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is = |kind| content_type.is_some_and(|actual| actual.starts_with(kind));
    if is("multipart/form-data") {
        let form = Multipart::from_request(request, &()).await;
        return read_form(form.map_err(|error| invalid("", error.body_text()))?, keep_files).await;
    }
    let is_json = is("application/json");
    let bytes = to_bytes(request.into_body(), MAX_REQUEST_BYTES).await.map_err(|_| CUT_SHORT)?;
    match (bytes.is_empty(), is_json) {
        (true, _) => Ok(Body::default()),
        (false, true) => Ok(Body { json: parse(&bytes)?, uploads: Vec::new() }),
        (false, false) => Err(invalid("", "Expected JSON or a multipart form as Content-Type.")),
    }
}

fn parse(bytes: &[u8]) -> Outcome<Value> {
    serde_json::from_slice(bytes).map_err(|_| rejection::INVALID_JSON)
}

async fn read_form(mut form: Multipart, keep_files: bool) -> Outcome<Body> {
    let mut body = Body { json: Value::Object(Default::default()), uploads: Vec::new() };
    while let Some(part) = form.next_field().await.map_err(unreadable)? {
        let name = part.name().unwrap_or_default();
        if name == "payload_json" {
            body.json = parse(&part.bytes().await.map_err(unreadable)?)?;
            continue;
        }
        let index = name.strip_prefix("files[").and_then(|n| n.strip_suffix(']')?.parse().ok());
        let id = index.ok_or_else(|| invalid(name, "Expected payload_json or files[n]."))?;
        body.uploads.push(File { id, ..read_file(part, keep_files).await? });
    }
    Ok(body)
}

async fn read_file(mut part: multipart::Field<'_>, keep: bool) -> Outcome<File> {
    let name = part.file_name().ok_or_else(|| invalid("files", "An upload needs a file name."))?;
    let name = name.to_owned();
    let mut chunks = Vec::new();
    let mut size = 0;
    while let Some(chunk) = part.chunk().await.map_err(unreadable)? {
        size += chunk.len();
        if keep {
            chunks.push(chunk);
        }
    }
    let bytes = if chunks.len() == 1 { chunks.remove(0) } else { Bytes::from(chunks.concat()) };
    Ok(File { size, ..File::new(name, bytes) })
}

fn unreadable(error: multipart::MultipartError) -> Rejection {
    match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => rejection::TOO_LARGE,
        StatusCode::BAD_REQUEST => invalid("", error.body_text()),
        _ => CUT_SHORT,
    }
}
