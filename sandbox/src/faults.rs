//! Trouble on demand: scripted for stories, or drawn from a seed for long runs.

use std::time::{Duration, Instant};

use crate::{ChannelId, Route};

/// Something that goes wrong with one request.
///
/// ```
/// # use attangle_sandbox::{Chaos, Fault, Route, Sandbox};
/// # fn story(sandbox: &Sandbox) {
/// sandbox.inject(Fault::ServerError(502).on(Route::CreateMessage).times(3));
/// sandbox.set_chaos(Chaos::seeded(7).fault(Fault::LostReply, 0.02).gateway_drops(0.01));
/// sandbox.clear_faults();
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// 429 for this route, with this time to wait.
    RateLimit(Duration),
    /// 429 for the whole bot, with this time to wait.
    GlobalRateLimit(Duration),
    /// This 5xx status, without effect.
    ServerError(u16),
    /// This status and Discord error code, without effect.
    Reject { status: u16, code: u32 },
    /// Silence for this long, then a cut connection, without effect.
    Hang(Duration),
    /// The request takes effect after this long, even if the bot has given up.
    Delay(Duration),
    /// The request takes effect, and the connection is cut in place of the reply.
    LostReply,
}

impl Fault {
    /// Strikes the next request on this route.
    pub fn on(self, route: Route) -> Injection {
        Injection { route: Some(route), ..self.into() }
    }
}

/// A refusal that lasts until it is [lifted](crate::Sandbox::unblock).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// A ban of the bot's address. Every API route, those of interactions included, gives a 429
    /// whose body has neither `retry_after` nor `global`. The time is only that of the
    /// `Retry-After` header, if there is to be one.
    Ban { retry_after: Option<Duration> },
    /// Cloudflare's 1015 on one route, while the others work: a 429 in plain text.
    OneRoute { route: Route, retry_after: Option<Duration> },
    /// Every API route gives 403 with code 40333. [`Fault::Reject`] gives that to one request.
    Cloudflare,
    /// Registering commands gives a 429 that counts down from this time, and then works again.
    Registration(Duration),
    /// Registering commands gives 400 with code 30034.
    DailyRegistrations,
}

/// A fault and the requests that it strikes. A bare [`Fault`] strikes the next one of any kind.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Injection {
    fault: Fault,
    route: Option<Route>,
    channel: Option<ChannelId>,
    times: usize,
}

impl From<Fault> for Injection {
    fn from(fault: Fault) -> Self {
        Self { fault, route: None, channel: None, times: 1 }
    }
}

impl Injection {
    /// Strikes only requests about this channel, or about an interaction in it.
    pub fn in_channel(self, channel: ChannelId) -> Self {
        Self { channel: Some(channel), ..self }
    }

    /// Strikes this many requests. `usize::MAX` lasts until the faults are cleared.
    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }
}

/// Faults drawn at random. Each rate is a probability from 0 to 1.
#[derive(Clone, Debug)]
#[must_use]
pub struct Chaos {
    rng: fastrand::Rng,
    faults: Vec<(Fault, f64)>,
    gateway_drops: f64,
    repeats: f64,
}

impl Chaos {
    /// No trouble yet, and the seed from which it will be drawn.
    pub fn seeded(seed: u64) -> Self {
        let rng = fastrand::Rng::with_seed(seed);
        Self { rng, faults: Vec::new(), gateway_drops: 0.0, repeats: 0.0 }
    }

    /// Strikes this share of requests with the fault. The requests of start-up are spared.
    pub fn fault(mut self, fault: Fault, rate: f64) -> Self {
        self.faults.push((fault, rate));
        self
    }

    /// Drops the gateway before this share of interactions; one drop in four cannot be resumed.
    pub fn gateway_drops(self, rate: f64) -> Self {
        Self { gateway_drops: rate, ..self }
    }

    /// Delivers this share of interactions twice.
    pub fn repeated_interactions(self, rate: f64) -> Self {
        Self { repeats: rate, ..self }
    }
}

#[derive(Default)]
pub(crate) struct Faults {
    pub scripted: Vec<Injection>,
    pub chaos: Option<Chaos>,
    /// With the time at which it began.
    pub block: Option<(Block, Instant)>,
    /// The bytes a second at which files are uploaded.
    pub uplink: Option<usize>,
}

impl Faults {
    /// What blocks this route now. A countdown is given as the time that is left.
    pub fn block_for(&self, route: Route) -> Option<Block> {
        let (block, since) = self.block?;
        match (block, route) {
            // Files come from another host.
            (_, Route::Attachment) => None,
            (Block::OneRoute { route: blocked, .. }, _) => (blocked == route).then_some(block),
            (Block::Registration(wait), Route::RegisterCommands) => {
                wait.checked_sub(since.elapsed()).map(Block::Registration)
            }
            (Block::Ban { .. } | Block::Cloudflare, _) | (_, Route::RegisterCommands) => {
                Some(block)
            }
            _ => None,
        }
    }

    pub fn upload_time(&self, bytes: usize) -> Option<Duration> {
        let rate = self.uplink.filter(|_| bytes > 0)?;
        Some(Duration::from_secs_f64(bytes as f64 / rate.max(1) as f64))
    }

    pub fn for_request(&mut self, route: Route, channel: Option<ChannelId>) -> Option<Fault> {
        self.scripted.retain(|injection| injection.times > 0);
        let scripted = self.scripted.iter_mut().find(|injection| {
            injection.route.is_none_or(|wanted| wanted == route)
                && injection.channel.is_none_or(|wanted| Some(wanted) == channel)
        });
        if let Some(injection) = scripted {
            injection.times -= 1;
            return Some(injection.fault);
        }
        let chaos = self.chaos.as_mut().filter(|_| !route.is_start_up())?;
        let mut roll = chaos.rng.f64();
        let (fault, _) = chaos.faults.iter().find(|(_, rate)| {
            roll -= rate;
            roll < 0.0
        })?;
        let exempt = matches!(fault, Fault::GlobalRateLimit(_)) && route.is_for_interaction();
        (!exempt).then_some(*fault)
    }

    /// Whether to drop the gateway now, and if so whether its session can be resumed.
    pub fn gateway_drop(&mut self) -> Option<bool> {
        let chaos = self.chaos.as_mut()?;
        (chaos.rng.f64() < chaos.gateway_drops).then(|| chaos.rng.u8(..4) > 0)
    }

    pub fn repeats_interaction(&mut self) -> bool {
        self.chaos.as_mut().is_some_and(|chaos| chaos.rng.f64() < chaos.repeats)
    }
}
