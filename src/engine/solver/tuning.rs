//! The numbers that steer the search by threats. They change how soon it ends, never what it proves.

/// What a move costs, as a power of two. All are in sixteenths, and bonuses are in log-odds.
pub struct Pricing {
    pub base: i32,
    /// For each unit by which the network scores the move below the best one.
    pub by_gap: i32,
    /// For each unit by which the network thinks that the mover is behind, up to `outlook_limit`.
    pub by_outlook: i32,
    pub outlook_limit: i32,
    pub three_bonus: i32,
    pub four_bonus: i32,
    /// For the move that last succeeded at this depth, and two plies nearer the root.
    pub killer_bonus: i32,
    pub earlier_killer_bonus: i32,
}

pub struct Tuning {
    pub attack: Pricing,
    pub defence: Pricing,
    /// The work to refute a move that has not been tried.
    pub untried_attack: i32,
    pub untried_defence: i32,
    /// How many sixteenths of the work count, for all moves but the dearest to refute.
    pub attack_share: i32,
    pub defence_share: i32,
    /// The search stays with a move until it costs so many sixteenths of the next best.
    pub patience: i32,
    /// The cost of a move whose threat, if any, was not found at the first try.
    pub put_off_cost: i32,
    /// The nodes of a search by promising fours, of one that gathers the attacker's moves, of a complete one for
    /// a threat, of one for the defender's own win, and of one for a shorter win.
    pub promising_nodes: i32,
    pub gathering_nodes: i32,
    pub threat_nodes: i32,
    pub counter_nodes: i32,
    pub shortening_nodes: i32,
}

pub const TUNING: Tuning = Tuning {
    attack: Pricing {
        base: 80,
        by_gap: 16,
        by_outlook: 8,
        outlook_limit: 128,
        three_bonus: 8,
        four_bonus: 0,
        killer_bonus: 24,
        earlier_killer_bonus: 12,
    },
    defence: Pricing {
        base: 64,
        by_gap: 12,
        by_outlook: 8,
        outlook_limit: 128,
        three_bonus: 0,
        four_bonus: 0,
        killer_bonus: 12,
        earlier_killer_bonus: 0,
    },
    untried_attack: 2,
    untried_defence: 16,
    attack_share: 12,
    defence_share: 12,
    patience: 28,
    put_off_cost: 512,
    promising_nodes: 60,
    gathering_nodes: 40,
    threat_nodes: 8,
    counter_nodes: 12,
    shortening_nodes: 16,
};
