//! Discord's REST API: every request is authenticated, perhaps sabotaged, performed and recorded.

pub mod body;
mod endpoints;

use std::{net::Shutdown, sync::Arc, time::Instant};

use axum::{
    Json,
    extract::{ConnectInfo, Request, State, connect_info::Connected},
    http::{Method, StatusCode, Uri, header::AUTHORIZATION},
    response::{IntoResponse, Response},
    serve::IncomingStream,
};
use socket2::{SockRef, Socket};
use tokio::{net::TcpListener, time::sleep};

use self::body::Body;
pub use self::body::MAX_REQUEST_BYTES;
use crate::{
    ChannelId, Fault, LoggedRequest, Route,
    rate_limit::{Allowance, too_many_requests},
    rejection::{self, Outcome, Rejection},
    route::Target,
    shared::Shared,
    world::World,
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

struct Call {
    at: Instant,
    method: Method,
    uri: Uri,
    target: Target,
    channel: Option<ChannelId>,
    fault: Option<Fault>,
    body: Outcome<Body>,
    /// What Discord's API description has against it.
    objection: Option<String>,
}

pub async fn serve(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(line): ConnectInfo<Line>,
    request: Request,
) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let Some(mut target) = Target::parse(method.as_str(), uri.path()) else {
        return unknown_route(&shared, &method, &uri);
    };
    target.with_response = uri.query().is_some_and(|query| query.contains("with_response=true"));
    let token = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok());
    let is_authorized = !target.route.needs_bot_token()
        || token.and_then(|token| token.strip_prefix("Bot ")) == Some(&shared.options.token);
    let body = body::read(request, !shared.options.forgetful).await;
    let body = if is_authorized { body } else { Err(rejection::UNAUTHORIZED) };
    let objection = body.as_ref().ok().and_then(|body| objection(target.route, body));
    let at = Instant::now();
    let mut call = Call { at, method, uri, target, channel: None, fault: None, body, objection };
    call.choose_fault(&mut shared.world());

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

fn unknown_route(shared: &Shared, method: &Method, uri: &Uri) -> Response {
    if uri.path().starts_with("/api/") {
        let (request, problem) =
            (format!("{method} {uri}"), "The sandbox has no such route".into());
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

fn status(number: u16) -> StatusCode {
    StatusCode::from_u16(number).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

fn refuse(rejection: &Rejection) -> Response {
    (status(rejection.status), Json(rejection.body())).into_response()
}

impl Call {
    fn choose_fault(&mut self, world: &mut World) {
        let interaction = self.target.interaction.and_then(|id| world.interactions.get(&id));
        self.channel = self.target.channel.or(interaction.map(|interaction| interaction.channel));
        self.fault = world.faults.for_request(self.target.route, self.channel);
        if let Some(id) = self.target.interaction.filter(|_| self.fault.is_some()) {
            world.disturb(id);
        }
    }

    fn finish(self, world: &mut World) -> Response {
        let outcome = self.outcome(world);
        self.judge(world, outcome.as_ref().err());
        let code = outcome.as_ref().err().map(|rejection| rejection.code);
        let response = outcome.unwrap_or_else(|rejection| refuse(&rejection));
        if !world.options.forgetful {
            let hung = matches!(self.fault, Some(Fault::Hang(_)));
            world.journal.requests.push(LoggedRequest {
                at: self.at,
                route: self.target.route,
                path: self.uri.path().into(),
                channel: self.channel,
                body: self.body.map(|body| body.json).unwrap_or_default(),
                status: if hung { 0 } else { response.status().as_u16() },
                code,
                fault: self.fault,
            });
        }
        response
    }

    fn outcome(&self, world: &mut World) -> Outcome<Response> {
        let route = self.target.route;
        let limit = world.options.rate_limit.filter(|_| route.needs_bot_token());
        let bucket = (route, self.channel);
        let allowance = limit.map_or(Allowance::AMPLE, |limit| world.buckets.take(bucket, limit));
        let limited = |wait, global| Ok(too_many_requests(route, wait, global, allowance));
        match self.fault {
            Some(Fault::RateLimit(wait)) => limited(wait, false),
            Some(Fault::GlobalRateLimit(wait)) => limited(wait, true),
            // These come from Discord's proxies, and so are not JSON.
            Some(Fault::ServerError(number)) => {
                Ok((status(number), "upstream error").into_response())
            }
            Some(Fault::Reject { status, code }) => {
                Err(rejection::circumstance(status, code, "Injected fault"))
            }
            Some(Fault::Hang(_)) => Ok(Response::default()),
            _ if allowance.exceeded => limited(allowance.reset_after, false),
            _ => {
                let body = self.body.as_ref().map_err(Rejection::clone)?;
                let mut response = endpoints::perform(world, self.target, body)?;
                allowance.describe(route, response.headers_mut());
                Ok(response)
            }
        }
    }

    /// Records at most one violation for the request.
    fn judge(&self, world: &mut World, rejection: Option<&Rejection>) {
        let interaction = self.target.interaction.and_then(|id| world.interactions.get(&id));
        let disturbed = interaction.is_some_and(|interaction| interaction.disturbed);
        let is_excused = |code| disturbed && matches!(code, 10015 | 10062 | 40060);
        let mistake = rejection.filter(|it| it.is_mistake && !is_excused(it.code));
        let finding = mistake.map(|mistake| (mistake.code, mistake.explanation()));
        if let Some((code, problem)) = finding.or_else(|| Some((50035, self.objection.clone()?))) {
            world.journal.violation(format!("{} {}", self.method, self.uri.path()), code, problem);
        }
    }
}
