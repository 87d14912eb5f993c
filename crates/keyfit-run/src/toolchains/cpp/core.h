// The core of C++'s harness, for the command and the site. It reads a request of the protocol that
// protocol.rs describes, and calls the solution. The site compiles it in one file with the solution,
// so each name has a prefix, and it says `signed` for `int`, which a solution may have redefined.
//
// Its host has declared keyfit_next_character(), keyfit_out_of_fuel() and keyfit_call().

// For a trial: the alternative chosen at each site, and the rounds that loops may still go.
// The first fuel is for the initialisers of globals, which run before any case.
signed keyfit_on[4096], keyfit_fuel = 100000000;

bool keyfit_spend(signed keyfit_amount) {
    if (keyfit_amount > keyfit_fuel) keyfit_out_of_fuel();
    keyfit_fuel -= keyfit_amount;
    return true;
}

bool keyfit_round() {
    return keyfit_spend(1) && keyfit_on[2]++ >= keyfit_on[0] && keyfit_on[2] <= keyfit_on[1];
}

// This and the next also read the blank that follows.
static signed keyfit_read_number() {
    signed keyfit_number = 0;
    for (signed keyfit_digit; (keyfit_digit = keyfit_next_character() - '0') >= 0;) {
        keyfit_number = 10 * keyfit_number + keyfit_digit;
    }
    return keyfit_number;
}

static std::vector<std::vector<signed>> keyfit_read_grid(signed keyfit_side) {
    std::vector<std::vector<signed>> keyfit_rows(keyfit_side, std::vector<signed>(keyfit_side));
    for (auto& keyfit_row : keyfit_rows) {
        for (signed& keyfit_cell : keyfit_row) keyfit_cell = keyfit_next_character() - '0';
    }
    keyfit_next_character();
    return keyfit_rows;
}

// The host puts all globals back afterwards, and with them the switches.
static bool keyfit_answer() {
    const signed keyfit_key_side = keyfit_read_number(), keyfit_lock_side = keyfit_read_number();
    auto keyfit_key = keyfit_read_grid(keyfit_key_side), keyfit_lock = keyfit_read_grid(keyfit_lock_side);
    keyfit_fuel = keyfit_read_number();
    for (signed keyfit_switches = keyfit_read_number(); keyfit_switches > 0; keyfit_switches--) {
        const signed keyfit_site = keyfit_read_number();
        keyfit_on[keyfit_site] = keyfit_read_number();
    }
    return keyfit_call(keyfit_key, keyfit_lock);
}
