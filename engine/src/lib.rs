//! Search, evaluation and an exact solver for Attangle.
