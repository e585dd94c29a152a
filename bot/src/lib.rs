//! The Attangle bot.
