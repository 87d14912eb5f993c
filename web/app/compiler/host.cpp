// What the core of C++'s harness needs in a browser. It follows the solution in one file, as a second
// file would double the time to compile.
#line 1 "keyfit-harness"
extern "C" __attribute__((import_module("keyfit"), import_name("next_character"))) signed keyfit_next_character();
extern "C" __attribute__((import_module("keyfit"), import_name("out_of_fuel"))) void keyfit_out_of_fuel();
extern "C" __attribute__((import_module("keyfit"), import_name("add_to_record"))) void keyfit_add_to_record(char);

#include "keyfit-core.h"

extern "C" __attribute__((export_name("answer"))) signed keyfit_export() { return keyfit_answer(); }
extern "C" __attribute__((export_name("rounds"))) signed keyfit_rounds() { return keyfit_on[2]; }
extern "C" __attribute__((export_name("end_record"))) void keyfit_export_the_end() { keyfit_end_record(); }
