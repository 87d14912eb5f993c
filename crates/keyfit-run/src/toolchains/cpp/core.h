// The core of C++'s harness, for the command and the site. It reads a request of the protocol that
// protocol.rs describes, and calls the solution. The site compiles it in one file with the solution,
// so each name has a prefix, and it says `signed` for `int`, which a solution may have redefined.
//
// Its host has declared keyfit_next_character(), keyfit_out_of_fuel(), keyfit_add_to_record() and
// keyfit_call().

// For a trial: the alternative chosen at each site, and the rounds that loops may still go.
// The first fuel is for the initialisers of globals, which run before any case.
signed keyfit_on[4096], keyfit_fuel = 100000000;

bool keyfit_spend(signed keyfit_amount) {
    if (keyfit_amount > keyfit_fuel) keyfit_out_of_fuel();
    keyfit_fuel -= keyfit_amount;
    return true;
}

// The probes. A trial has the part of keyfit_see() that depends on the value's type.
static signed keyfit_visits[4096], keyfit_room = 1500000;
static bool keyfit_is_shut;

void keyfit_write(char keyfit_character) {
    keyfit_room--;
    keyfit_add_to_record(keyfit_character);
}

void keyfit_write_number(long keyfit_number) {
    if (keyfit_number < 0) keyfit_write('-');
    if (keyfit_number / 10) keyfit_write_number((keyfit_number < 0 ? -1 : 1) * (keyfit_number / 10));
    keyfit_write('0' + (keyfit_number < 0 ? -1 : 1) * (keyfit_number % 10));
}

// Counts a visit. If the record takes it, this writes the site and `keyfit_next`, and returns true.
bool keyfit_visit(signed keyfit_site, char keyfit_next) {
    if (!keyfit_on[3] || ++keyfit_visits[keyfit_site] > keyfit_on[3] || keyfit_room <= 0) return false;
    keyfit_write_number(keyfit_site);
    keyfit_write(keyfit_next);
    return true;
}

bool keyfit_at(signed keyfit_site) {
    const bool keyfit_starts_a_round = keyfit_on[keyfit_site] & 1;
    const bool keyfit_needs_an_open_round = keyfit_on[keyfit_site] & 2, keyfit_never_runs = keyfit_on[keyfit_site] & 4;
    if (keyfit_starts_a_round && keyfit_spend(1)) {
        keyfit_is_shut = keyfit_on[2] < keyfit_on[0] || keyfit_on[2] >= keyfit_on[1];
        keyfit_on[2]++;
    }
    const bool keyfit_runs = !keyfit_never_runs && !(keyfit_needs_an_open_round && keyfit_is_shut);
    if (keyfit_on[3] && (keyfit_runs || keyfit_starts_a_round) && keyfit_spend(1)) keyfit_visit(keyfit_site, ' ');
    return keyfit_runs;
}

// The host calls this once the solution has returned or failed.
static void keyfit_end_record() {
    for (signed keyfit_site = 0; keyfit_on[3] && keyfit_site < 4096; keyfit_site++) {
        if (!keyfit_visits[keyfit_site]) continue;
        keyfit_write_number(keyfit_site);
        keyfit_write('*');
        keyfit_write_number(keyfit_visits[keyfit_site]);
        keyfit_write(' ');
    }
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
