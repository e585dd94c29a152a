//! A chat page for the browser, through which one person can act as any member.

mod act;
mod seat;
mod suggest;
mod view;

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};

use crate::Sandbox;

const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const ASSETS: [(&str, &str, &str); 17] = [
    ("/", "text/html; charset=utf-8", include_str!("../../page/index.html")),
    ("/icon.svg", "image/svg+xml", include_str!("../../page/icon.svg")),
    ("/layout.css", STYLE, include_str!("../../page/layout.css")),
    ("/messages.css", STYLE, include_str!("../../page/messages.css")),
    ("/account.js", SCRIPT, include_str!("../../page/account.js")),
    ("/api.js", SCRIPT, include_str!("../../page/api.js")),
    ("/app.js", SCRIPT, include_str!("../../page/app.js")),
    ("/composer.js", SCRIPT, include_str!("../../page/composer.js")),
    ("/clock.js", SCRIPT, include_str!("../../page/clock.js")),
    ("/controls.js", SCRIPT, include_str!("../../page/controls.js")),
    ("/dom.js", SCRIPT, include_str!("../../page/dom.js")),
    ("/markdown.js", SCRIPT, include_str!("../../page/markdown.js")),
    ("/media.js", SCRIPT, include_str!("../../page/media.js")),
    ("/messages.js", SCRIPT, include_str!("../../page/messages.js")),
    ("/modal.js", SCRIPT, include_str!("../../page/modal.js")),
    ("/navigation.js", SCRIPT, include_str!("../../page/navigation.js")),
    ("/rich-text.js", SCRIPT, include_str!("../../page/rich-text.js")),
];
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Adds the page if the options ask for it, and then guards the whole server against other sites.
pub fn add_to(router: Router, sandbox: Sandbox) -> Router {
    if sandbox.shared.options.page_hint.is_none() {
        return router;
    }
    let mut page = Router::new()
        .route("/page/view", get(view::serve))
        .route("/page/act", post(act::serve))
        .route("/page/suggest", post(suggest::serve));
    for (path, kind, text) in ASSETS {
        let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")];
        page = page.route(path, get((headers, text)));
    }
    let guard = middleware::from_fn_with_state(sandbox.shared.address.port(), guard);
    router.merge(page.with_state(sandbox)).layer(guard)
}

async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_this_page(request.headers(), port) {
        let reason = format!("This sandbox answers only its own page, http://127.0.0.1:{port}/");
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    response
}

/// The host check stops DNS rebinding, and the origin check stops other sites' scripts and forms.
fn is_from_this_page(headers: &HeaderMap, port: u16) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost")
        && named_port.parse() == Ok(port)
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
