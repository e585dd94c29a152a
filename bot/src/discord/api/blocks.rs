//! Telling a block of the whole address from Cloudflare's refusal of one route or one request.

use super::{Api, ApiError, Bucket, limits::BLOCK_PAUSE};

impl Api {
    /// Learns from an answer whether requests get through, and says what its sender is to do. A
    /// first response has no bucket: each is tried, since it can't wait.
    pub(super) async fn weigh<T>(
        &self,
        bucket: Option<Bucket>,
        answer: Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let Err(blocked @ ApiError::Blocked { wait, is_limit }) = answer else {
            return answer.inspect(|_| self.limits.lift_block());
        };
        if self.limits.is_blocked() || self.is_another_route_blocked(bucket).await {
            self.limits.note_block(wait);
        } else if !is_limit {
            return Err(ApiError::Transient("Cloudflare refused this request".into()));
        } else {
            let wait = wait.unwrap_or(BLOCK_PAUSE);
            tracing::warn!(route = ?bucket, seconds = wait.0 / 1000, "Cloudflare is limiting one route");
            if bucket.is_some() {
                self.limits.pause(bucket, wait);
            }
        }
        Err(bucket.map_or(blocked, ApiError::MustWait))
    }

    async fn is_another_route_blocked(&self, refused: Option<Bucket>) -> bool {
        let (bucket, path) = match refused {
            Some(Bucket::Application) => (Bucket::Gateway, "gateway/bot"),
            _ => (Bucket::Application, "applications/@me"),
        };
        // If the route is in use, another refused request is asking already.
        let Ok(reserved) = self.limits.reserve(bucket) else { return false };
        let answer = self.exchange(&reserved, self.bare(reqwest::Method::GET, path)).await;
        matches!(answer, Err(ApiError::Blocked { .. }))
    }
}
