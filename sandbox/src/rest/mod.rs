//! Discord's REST API: every request is authenticated, perhaps sabotaged, performed and recorded.

pub mod body;
mod call;
mod endpoints;

use std::{net::Shutdown, sync::Arc};

use axum::{
    extract::{ConnectInfo, Request, State, connect_info::Connected},
    http::{
        HeaderMap, Method, StatusCode, Uri,
        header::{AUTHORIZATION, USER_AGENT},
    },
    response::{IntoResponse, Response},
    serve::IncomingStream,
};
use socket2::{SockRef, Socket};
use tokio::{net::TcpListener, time::sleep};

pub use self::body::MAX_REQUEST_BYTES;
use self::{
    body::Body,
    call::{Call, refuse},
};
use crate::{
    Fault, Options, Route,
    check::user_agent,
    rejection::{self, Outcome},
    route::Target,
    shared::Shared,
};

/// A second handle on a request's connection, with which a fault can cut it.
#[derive(Clone)]
pub struct Line(Option<Arc<Socket>>);

impl Connected<IncomingStream<'_, TcpListener>> for Line {
    fn connect_info(stream: IncomingStream<'_, TcpListener>) -> Self {
        // Without this, small writes wait for acknowledgements and replies take 40 ms.
        let _ = stream.io().set_nodelay(true);
        Self(SockRef::from(stream.io()).try_clone().ok().map(Arc::new))
    }
}

impl Line {
    fn cut(&self) -> Response {
        if let Some(socket) = &self.0 {
            let _ = socket.shutdown(Shutdown::Both);
        }
        StatusCode::BAD_GATEWAY.into_response()
    }
}

pub async fn serve(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(line): ConnectInfo<Line>,
    request: Request,
) -> Response {
    let method = request.method().clone();
    let uri = request.uri().clone();
    let Some(target) = Target::parse(method.as_str(), uri.path()) else {
        return unknown_route(&shared, &method, &uri);
    };
    let target = target.with_query(uri.query().unwrap_or_default());
    let credentials = check_headers(&shared.options, target.route, request.headers());
    let body = credentials.and(body::read(request, !shared.options.forgetful).await);
    let objection = body.as_ref().ok().and_then(|body| objection(target.route, body));
    let mut call = Call::new(method, uri, target, body, objection);
    let upload_time = call.meet_trouble(&mut shared.world());
    if let Some(time) = upload_time {
        sleep(time).await;
    }

    let fault = call.fault;
    let finish = move || shared.change(|world| call.finish(world));
    match fault {
        Some(Fault::Delay(delay)) => {
            // In a task of its own, it takes effect even if the bot hangs up.
            let late = tokio::spawn(async move {
                sleep(delay).await;
                finish()
            });
            late.await.unwrap_or_else(|_| line.cut())
        }
        Some(Fault::Hang(silence)) => {
            finish();
            sleep(silence).await;
            line.cut()
        }
        Some(Fault::LostReply) => {
            finish();
            line.cut()
        }
        _ => finish(),
    }
}

fn check_headers(options: &Options, route: Route, headers: &HeaderMap) -> Outcome<()> {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let is_named = user_agent::is_well_formed(header(USER_AGENT), options.strict_user_agent);
    let has_token = header(AUTHORIZATION).strip_prefix("Bot ") == Some(&options.token);
    if route != Route::Attachment && !is_named {
        Err(rejection::BAD_USER_AGENT)
    } else if route.needs_bot_token() && !has_token {
        Err(rejection::UNAUTHORIZED)
    } else {
        Ok(())
    }
}

fn unknown_route(shared: &Shared, method: &Method, uri: &Uri) -> Response {
    if uri.path().starts_with("/api/") {
        let request = format!("{method} {uri}");
        let problem = "The sandbox has no such route".into();
        shared.change(|world| world.journal.violation(request, 0, problem));
    }
    refuse(&rejection::NO_SUCH_ROUTE)
}

#[cfg(feature = "openapi")]
fn objection(route: Route, body: &Body) -> Option<String> {
    crate::check::openapi::description().ok()??.objection(route, &body.json)
}

#[cfg(not(feature = "openapi"))]
fn objection(_: Route, _: &Body) -> Option<String> {
    None
}
