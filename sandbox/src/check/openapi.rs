//! Holds requests against Discord's own description of its API.

use std::{collections::HashMap, env, fs, sync::OnceLock};

use boon::{Compiler, SchemaIndex, Schemas, ValidationError};
use serde_json::{Value, json};

use crate::{Route, id, route::ROUTES};

const LOCATION: &str = "urn:discord:openapi";

pub struct Description {
    schemas: Schemas,
    bodies: HashMap<&'static str, Vec<(&'static str, SchemaIndex)>>,
    /// The first commands that passed. They are long, and every bot that starts sends the same.
    good_commands: OnceLock<Value>,
}

/// The description that `DISCORD_OPENAPI` names, compiled once for the whole process.
pub fn description() -> Result<Option<&'static Description>, String> {
    static LOADED: OnceLock<Option<Result<Description, String>>> = OnceLock::new();
    let loaded = LOADED.get_or_init(|| {
        let path = env::var_os("DISCORD_OPENAPI").filter(|path| !path.is_empty())?;
        let text = fs::read_to_string(&path).map_err(|error| error.to_string());
        let compiled = text.and_then(|text| Description::compile(&text));
        Some(compiled.map_err(|error| format!("{}: {error}", path.display())))
    });
    loaded.as_ref().map(|result| result.as_ref().map_err(String::clone)).transpose()
}

impl Description {
    fn compile(text: &str) -> Result<Self, String> {
        // Discord's alternatives overlap, so that valid requests match more than one.
        let text = text.replace("\"oneOf\":", "\"anyOf\":");
        let api: Value = serde_json::from_str(&text).map_err(|error| error.to_string())?;
        let mut document = json!({ "$defs": {} });
        let mut operations = Vec::new();
        for (_, method, path) in ROUTES {
            let operation = &api["paths"][path][method.to_lowercase()];
            if operation.is_null() {
                return Err(format!("it does not describe {method} {path}"));
            }
            let body = &operation["requestBody"]["content"]["application/json"]["schema"];
            if !body.is_null() {
                let name = format!("body{}", operations.len());
                document["$defs"][&name] = adopt(body.clone(), &api, &mut document);
                operations.push((method, path, name));
            }
        }
        let mut compiler = Compiler::new();
        compiler.add_resource(LOCATION, document).map_err(|error| error.to_string())?;
        let mut compiled = Self {
            schemas: Schemas::new(),
            bodies: HashMap::new(),
            good_commands: OnceLock::new(),
        };
        for (method, path, name) in operations {
            let index =
                compiler.compile(&format!("{LOCATION}#/$defs/{name}"), &mut compiled.schemas);
            let index = index.map_err(|error| error.to_string())?;
            compiled.bodies.entry(path).or_default().push((method, index));
        }
        Ok(compiled)
    }

    /// What is wrong with this body, if anything.
    pub fn objection(&self, route: Route, body: &Value) -> Option<String> {
        let (_, method, path) = ROUTES.iter().find(|entry| entry.0 == route)?;
        let (_, schema) = self.bodies.get(path)?.iter().find(|entry| entry.0 == *method)?;
        let is_commands = route == Route::RegisterCommands;
        if is_commands && self.good_commands.get() == Some(body) {
            return None;
        }
        let mut adjusted = body.clone();
        quote_upload_ids(&mut adjusted);
        unquote_permissions(&mut adjusted);
        let Err(error) = self.schemas.validate(&adjusted, *schema) else {
            is_commands.then(|| self.good_commands.get_or_init(|| body.clone()));
            return None;
        };
        let cause = deepest(&error);
        Some(format!("Breaks the API description at {}: {}", cause.instance_location, cause.kind))
    }
}

/// Copies the schemas that `schema` refers to into `document`, and points it at the copies.
/// Compiling only these takes a fraction of the time that the whole description would.
fn adopt(mut schema: Value, api: &Value, document: &mut Value) -> Value {
    let reference = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
    if let Some(name) = reference.map(str::to_owned) {
        schema["$ref"] = format!("#/$defs/{name}").into();
        if document["$defs"].get(&name).is_none() {
            document["$defs"][&name] = true.into();
            let target = api["components"]["schemas"][&name].clone();
            document["$defs"][&name] = adopt(target, api, document);
        }
    }
    let children: Vec<_> = match &mut schema {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    for child in children {
        *child = adopt(child.take(), api, document);
    }
    schema
}

/// Discord's reference writes an upload's id as a number, where its description wants a string.
fn quote_upload_ids(body: &mut Value) {
    for pointer in ["/attachments", "/data/attachments", "/message/attachments"] {
        let list = body.pointer_mut(pointer).and_then(Value::as_array_mut);
        for id in list.into_iter().flatten().filter_map(|entry| entry.get_mut("id")) {
            if id.is_number() {
                *id = id.to_string().into();
            }
        }
    }
}

/// The reverse holds for a command's permissions: a string in the reference, and here a number.
fn unquote_permissions(body: &mut Value) {
    let commands = body.as_array_mut().into_iter().flatten();
    for bits in commands.filter_map(|command| command.get_mut("default_member_permissions")) {
        if let Some(number) = id::number(bits) {
            *bits = number.into();
        }
    }
}

/// Among failed alternatives, the one that got furthest is most likely the one that was meant.
fn deepest<'e, 's, 'v>(error: &'e ValidationError<'s, 'v>) -> &'e ValidationError<'s, 'v> {
    let causes = error.causes.iter().map(deepest);
    causes.max_by_key(|cause| cause.instance_location.tokens.len()).unwrap_or(error)
}
