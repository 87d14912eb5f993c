// Follows the solution and the adapter in one file, as a second file would double the time to compile.
// It says `signed` for `int`, which a solution may have redefined.
#line 1 "keyfit-harness"
extern "C" __attribute__((import_module("keyfit"), import_name("next"))) signed keyfit_next();
extern "C" __attribute__((import_module("keyfit"), import_name("out_of_fuel"))) void keyfit_out_of_fuel();

// For a trial of edits: the alternative chosen at each site, and the rounds that loops may still go.
signed keyfit_on[4096], keyfit_fuel;

bool keyfit_spend(signed keyfit_amount) {
    if (keyfit_amount > keyfit_fuel) keyfit_out_of_fuel();
    keyfit_fuel -= keyfit_amount;
    return true;
}

static std::vector<std::vector<signed>> keyfit_grid() {
    const signed keyfit_side = keyfit_next();
    std::vector<std::vector<signed>> keyfit_rows(keyfit_side, std::vector<signed>(keyfit_side));
    for (auto& keyfit_row : keyfit_rows) {
        for (signed& keyfit_cell : keyfit_row) keyfit_cell = keyfit_next();
    }
    return keyfit_rows;
}

extern "C" __attribute__((export_name("keyfit_answer"))) signed keyfit_answer() {
    auto keyfit_key = keyfit_grid(), keyfit_lock = keyfit_grid();
    keyfit_fuel = keyfit_next();
    for (signed keyfit_left = keyfit_next(); keyfit_left > 0; keyfit_left--) {
        const signed keyfit_site = keyfit_next();
        keyfit_on[keyfit_site] = keyfit_next();
    }
    return keyfit_call(keyfit_key, keyfit_lock);
}
