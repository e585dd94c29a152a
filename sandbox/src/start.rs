//! Puts the parts together and serves them.

use std::{io::ErrorKind, net::Ipv4Addr, sync::Arc};

use axum::{Router, extract::DefaultBodyLimit, routing::get};
use tokio::{net::TcpListener, sync::oneshot};

use crate::{Options, Sandbox, StartError, gateway, page, rest, shared::Shared};

impl Options {
    /// Starts listening.
    pub async fn start(self) -> Result<Sandbox, StartError> {
        Sandbox::listen(self).await
    }
}

impl Sandbox {
    /// Starts with the default [`Options`].
    ///
    /// # Panics
    /// If it cannot; [`Options::start`] returns the error instead.
    pub async fn start() -> Self {
        Options::default().start().await.unwrap_or_else(|error| panic!("{error}"))
    }

    /// The default options, to be changed and then [started](Options::start).
    pub fn options() -> Options {
        Options::default()
    }

    async fn listen(options: Options) -> Result<Self, StartError> {
        #[cfg(feature = "openapi")]
        crate::check::openapi::description().map_err(StartError::OpenApi)?;
        let port = options.port;
        let failure = |cause: std::io::Error| match cause.kind() {
            ErrorKind::AddrInUse => StartError::PortTaken(port),
            _ => StartError::Listen { port, cause },
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(failure)?;
        let address = listener.local_addr().map_err(failure)?;
        let shared = Arc::new(Shared::new(options, address));
        let (running, stopped) = oneshot::channel();
        let sandbox = Self::new(shared, running);
        tokio::spawn(serve(listener, sandbox.weak(), stopped));
        Ok(sandbox)
    }
}

async fn serve(listener: TcpListener, sandbox: Sandbox, stopped: oneshot::Receiver<()>) {
    let shared = Arc::clone(&sandbox.shared);
    let router = Router::new()
        .route("/gateway", get(gateway::connect))
        .route("/gateway/", get(gateway::connect))
        .fallback(rest::serve)
        .with_state(Arc::clone(&shared));
    let router =
        page::add_to(router, sandbox).layer(DefaultBodyLimit::max(rest::MAX_REQUEST_BYTES));
    let stop = async move {
        let _ = stopped.await;
        shared.change(|world| world.gateway.close_all(1001));
    };
    let service = router.into_make_service_with_connect_info::<rest::Line>();
    // Serving retries failed accepts itself, and never returns an error.
    let _ = axum::serve(listener, service).with_graceful_shutdown(stop).await;
}
