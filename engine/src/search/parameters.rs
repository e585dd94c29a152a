//! The search's margins and reductions, as `tune search` found them.

/// Declares each parameter with its value and the step by which tuning varies it.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $step:literal;)*) => {
        /// Margins are in a score's points, reductions in hundredths of a ply, and policy gaps in
        /// the network's whole numbers.
        #[derive(Clone, Copy, Debug)]
        pub struct Parameters {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Parameters {
            /// What the engine plays with.
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each parameter, with its step.
            pub fn each(&mut self) -> impl Iterator<Item = (&mut i32, i32)> {
                [$((&mut self.$name, $step),)*].into_iter()
            }
        }
    };
}

parameters! {
    /// How far an estimate must beat beta for the search to take its word.
    reverse_futility_margin = -16, 35;
    reverse_futility_per_ply = 76, 25;
    /// How far an estimate must trail alpha for only towers to be tried.
    razoring_margin = 200, 100;
    razoring_per_ply = 206, 80;
    /// How far an estimate must trail alpha for not even towers to be tried.
    delta_margin = 504, 300;
    /// How far an estimate must beat beta for a pass to be tried.
    null_move_margin = 252, 100;

    reduction_base = -14, 50;
    /// Times the logarithms of the depth and of the move's place in the order.
    reduction_for_lateness = 58, 18;
    /// For each unit of log-probability by which the move trails the first.
    reduction_for_policy_gap = 95, 30;
    /// For each hundred points by which the estimate trails alpha.
    reduction_for_deficit = 19, 25;
    reduction_for_capture = 1, 60;
    reduction_on_pv = -116, 60;
    reduction_at_root = -102, 70;
    reduction_for_policy_gap_at_root = 54, 30;

    /// Tenths of a move that are searched at any depth, and for each ply of it squared.
    late_move_count = 38, 15;
    late_move_count_per_ply = 9, 7;
    /// The greatest policy gap that is searched.
    policy_gap_limit = 757, 300;
    policy_gap_limit_per_ply = 690, 200;

    /// A threat to win extends the search by a ply up to this depth.
    threat_extension_depth = 8, 4;

    /// In 1,024ths of a history score.
    history_priority = 80, 35;
    killer_priority = 385, 250;
}
