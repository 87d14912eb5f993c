// Goes before a trial. It may include no header, since the solution's macros must come before those.
extern int keyfit_on[];
bool keyfit_spend(int), keyfit_at(int), keyfit_visit(int, char);
void keyfit_write(char), keyfit_write_number(long);

// Writes a value into the record. The last parameter makes `?` the last choice.
struct keyfit_show {
    static void number(bool value) { keyfit_write(value ? 'T' : 'F'); }
    static void number(char value) { keyfit_write('c'), keyfit_write_number(value); }
    template <class T> static void number(const T& value) {
        const long whole = static_cast<long>(value);
        static_cast<T>(whole) == value ? keyfit_write_number(whole) : keyfit_write('?');
    }
    template <class T> static auto it(const T& value, int, int) -> decltype(void(static_cast<long>(value * 1))) { number(value); }
    template <class T, decltype(sizeof 0) N> static void it(const T (&list)[N], int depth, int) { items(list, depth); }
    template <class T> static auto it(const T& list, int depth, int) -> decltype(void(list.begin() != list.end())) {
        items(list, depth);
    }
    template <class T> static auto it(const T& pair, int depth, int) -> decltype(void(&pair.first), void(&pair.second)) {
        if (depth == 3) return keyfit_write('?');
        keyfit_write('[');
        item(pair.first, depth);
        item(pair.second, depth);
        keyfit_write(']');
    }
    template <class T> static void it(const T&, int, long) { keyfit_write('?'); }

    template <class T> static void items(const T& list, int depth) {
        if (depth == 3) return keyfit_write('?');
        int left = keyfit_on[4] ? 128 : 16;
        keyfit_write('[');
        for (const auto& value : list) if (left-- > 0) item(value, depth);
        keyfit_write(']');
    }
    template <class T> static void item(const T& value, int depth) {
        it(value, depth + 1, 0);
        keyfit_write(',');
    }
};

template <class T> const T& keyfit_see(int site, const T& value) {
    if (keyfit_visit(site, '=')) keyfit_show::it(value, 0, 0), keyfit_write(' ');
    return value;
}
