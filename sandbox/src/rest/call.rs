//! One request's way through blocks, faults and rate limits to its endpoint, and into the journal.

use std::time::{Duration, Instant};

use axum::{
    Json,
    http::{Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};

use super::{body::Body, endpoints};
use crate::{
    Block, ChannelId, Fault, LoggedRequest,
    rate_limit::{Allowance, Demand, Excess, banned, error_1015, too_many_requests},
    rejection::{self, Outcome, Rejection},
    route::Target,
    world::World,
};

pub struct Call {
    at: Instant,
    method: Method,
    uri: Uri,
    target: Target,
    body: Outcome<Body>,
    /// What Discord's API description has against it.
    objection: Option<String>,
    channel: Option<ChannelId>,
    block: Option<Block>,
    pub fault: Option<Fault>,
    /// Discord's error code, once it has been given one.
    code: Option<u32>,
    mistake: Option<Rejection>,
}

fn status(number: u16) -> StatusCode {
    StatusCode::from_u16(number).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub fn refuse(rejection: &Rejection) -> Response {
    (status(rejection.status), Json(rejection.body())).into_response()
}

impl Call {
    pub fn new(
        method: Method,
        uri: Uri,
        target: Target,
        body: Outcome<Body>,
        objection: Option<String>,
    ) -> Self {
        Self {
            at: Instant::now(),
            method,
            uri,
            target,
            body,
            objection,
            channel: None,
            block: None,
            fault: None,
            code: None,
            mistake: None,
        }
    }

    /// Finds what is in store for it. Gives the time that its files take on a slow uplink.
    pub fn meet_trouble(&mut self, world: &mut World) -> Option<Duration> {
        let interaction = self.target.interaction.and_then(|id| world.interactions.get(&id));
        self.channel = self.target.channel.or(interaction.map(|interaction| interaction.channel));
        self.block = world.faults.block_for(self.target.route);
        if self.block.is_none() {
            self.fault = world.faults.for_request(self.target.route, self.channel);
        }
        let uploads = self.body.iter().flat_map(|body| &body.uploads);
        let upload_time = world.faults.upload_time(uploads.map(|file| file.size).sum());
        let is_troubled = self.block.is_some() || self.fault.is_some() || upload_time.is_some();
        if let Some(id) = self.target.interaction.filter(|_| is_troubled) {
            world.disturb(id);
        }
        upload_time
    }

    pub fn finish(mut self, world: &mut World) -> Response {
        let response = match self.block {
            Some(block) => self.blocked(block),
            None => self.answer(world),
        };
        self.judge(world);
        let hung = matches!(self.fault, Some(Fault::Hang(_)));
        let status = if hung { 0 } else { response.status().as_u16() };
        world.journal.counts.add(self.target.route, status);
        if !world.options.forgetful {
            world.journal.requests.push(LoggedRequest {
                at: self.at,
                route: self.target.route,
                path: self.uri.path().into(),
                channel: self.channel,
                body: self.body.map(|body| body.json).unwrap_or_default(),
                status,
                code: self.code,
                fault: self.fault,
            });
        }
        response
    }

    fn blocked(&mut self, block: Block) -> Response {
        match block {
            Block::Ban { retry_after } => banned(retry_after),
            Block::OneRoute { retry_after, .. } => error_1015(retry_after),
            Block::Cloudflare => self.reject(rejection::CLOUDFLARE),
            Block::Registration(wait) => self.limit(Excess::Route(wait), Allowance::AMPLE),
            Block::DailyRegistrations => self.reject(rejection::TOO_MANY_CREATES),
        }
    }

    fn answer(&mut self, world: &mut World) -> Response {
        let demand = Demand {
            route: self.target.route,
            channel: self.channel,
            server: self.channel.and_then(|id| world.channel(id)?.server),
            message_age: self.target.message.map(|id| world.ids.age_of(id.0)),
        };
        let (allowance, excess) = world.buckets.admit(&demand);
        let outcome = match (self.fault, excess) {
            (Some(Fault::RateLimit(wait)), _) => return self.limit(Excess::Route(wait), allowance),
            (Some(Fault::GlobalRateLimit(wait)), _) => {
                return self.limit(Excess::Global(wait), allowance);
            }
            // These come from Discord's proxies, and so are not JSON.
            (Some(Fault::ServerError(number)), _) => {
                return (status(number), "upstream error").into_response();
            }
            (Some(Fault::Hang(_)), _) => return Response::default(),
            (Some(Fault::Reject { status, code }), _) => {
                return self.reject(rejection::circumstance(status, code, "Injected fault"));
            }
            (_, Some(excess)) => return self.limit(excess, allowance),
            (_, None) => {
                let body = self.body.as_ref().map_err(Rejection::clone);
                body.and_then(|body| endpoints::perform(world, self.target, body))
            }
        };
        let mut response = outcome.unwrap_or_else(|rejection| self.reject(rejection));
        allowance.describe(self.target.route, response.headers_mut());
        response
    }

    fn limit(&mut self, excess: Excess, allowance: Allowance) -> Response {
        self.code = excess.code();
        too_many_requests(self.target.route, excess, allowance)
    }

    fn reject(&mut self, rejection: Rejection) -> Response {
        let response = refuse(&rejection);
        self.code = Some(rejection.code);
        self.mistake = rejection.is_mistake.then_some(rejection);
        response
    }

    /// Records at most one violation for the request.
    fn judge(&self, world: &mut World) {
        let interaction = self.target.interaction.and_then(|id| world.interactions.get(&id));
        let disturbed = interaction.is_some_and(|interaction| interaction.disturbed);
        let is_excused = |code| disturbed && matches!(code, 10015 | 10062 | 40060 | 50027);
        let mistake = self.mistake.as_ref().filter(|it| !is_excused(it.code));
        let finding = mistake.map(|mistake| (mistake.code, mistake.explanation()));
        let objection = || self.objection.clone().or_else(|| self.broken_mention(world));
        if let Some((code, problem)) = finding.or_else(|| Some((50035, objection()?))) {
            world.journal.violation(format!("{} {}", self.method, self.uri.path()), code, problem);
        }
    }

    /// A message stands at the top of the body, in a callback's data, or in a forum post.
    fn broken_mention(&self, world: &World) -> Option<String> {
        let body = &self.body.as_ref().ok()?.json;
        let mut messages = [body, &body["data"], &body["message"]].into_iter();
        messages.find_map(|message| world.broken_command_mention(message))
    }
}
