//! What the routers share.

use futures_util::future::BoxFuture;

use crate::club::Result;

/// Boxed, so that each interaction holds memory for its own handler and not the largest.
pub type Handler<'a> = BoxFuture<'a, Result<()>>;

/// Makes an enum `Command` of these, and their `DECLARATIONS` in the order given.
macro_rules! commands {
    ($($name:ident($command:ty),)*) => {
        enum Command {
            $($name($command),)*
        }

        impl Command {
            /// `None` if it is none of these.
            fn parse(given: &Options) -> Result<Option<Self>> {
                match given.path.as_str() {
                    $(<$command>::PATH => <$command>::parse(given).map(Self::$name).map(Some),)*
                    _ => Ok(None),
                }
            }
        }

        pub const DECLARATIONS: &[(&str, fn() -> Declaration)] =
            &[$((<$command>::PATH, <$command>::declare),)*];
    };
}
pub(super) use commands;
