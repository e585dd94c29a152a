//! The rules and notation of Attangle.
