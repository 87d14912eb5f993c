// The probes of one run of a trial, which protocol.rs describes. The trial itself spends the fuel.

import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

final class KeyfitProbes implements IntPredicate, ObjIntConsumer<Object> {
    private static final int FIRST_ROUND = 0, ROUNDS_END = 1, VISITS_TO_RECORD = 3, MORE_ITEMS = 4;
    private static final int STARTS_A_ROUND = 1, NEEDS_AN_OPEN_ROUND = 2, NEVER_RUNS = 4;
    private static final int RECORD_BYTES = 1_500_000, MOST_ITEMS = 16, MOST_DEPTH = 3;

    private final int[] settings, visits;
    private final int mostItems;
    private final StringBuilder words = new StringBuilder();
    private boolean isOpen = true;
    int rounds;

    KeyfitProbes(int[] settings) {
        this.settings = settings;
        mostItems = MOST_ITEMS * (settings[MORE_ITEMS] == 0 ? 1 : 8);
        visits = new int[settings[VISITS_TO_RECORD] == 0 ? 0 : settings.length];
    }

    /** This is `keyfit_at`. */
    @Override public boolean test(int site) {
        boolean startsARound = (settings[site] & STARTS_A_ROUND) != 0;
        if (startsARound) {
            isOpen = rounds >= settings[FIRST_ROUND] && rounds < settings[ROUNDS_END];
            rounds++;
        }
        boolean runs = (settings[site] & NEVER_RUNS) == 0 && (isOpen || (settings[site] & NEEDS_AN_OPEN_ROUND) == 0);
        if ((runs || startsARound) && visit(site)) words.append(site).append(' ');
        return runs;
    }

    /** This is `keyfit_see`. */
    @Override public void accept(Object value, int site) {
        if (!visit(site)) return;
        words.append(site).append('=');
        show(value, 0);
        words.append(' ');
    }

    /** Counts it, and says whether the record takes it. */
    private boolean visit(int site) {
        return visits.length > 0 && ++visits[site] <= settings[VISITS_TO_RECORD] && words.length() < RECORD_BYTES;
    }

    private void show(Object value, int depth) {
        if (value instanceof Number) words.append(value);
        else if (value instanceof Boolean) words.append((Boolean) value ? 'T' : 'F');
        else if (value instanceof Character) words.append('c').append((int) (Character) value);
        else if (value == null || depth == MOST_DEPTH) words.append('?');
        else showItems(itemsOf(value).iterator(), depth);
    }

    private void showItems(Iterator<?> items, int depth) {
        words.append('[');
        for (int count = 0; count < mostItems && items.hasNext(); count++) {
            show(items.next(), depth + 1);
            words.append(',');
        }
        words.append(']');
    }

    private Collection<?> itemsOf(Object value) {
        if (value instanceof Collection) return (Collection<?>) value;
        if (value instanceof Map) return ((Map<?, ?>) value).keySet();
        if (value instanceof CharSequence) return itemsOf(value.toString().toCharArray());
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            int length = Math.min(Array.getLength(value), mostItems);
            for (int index = 0; index < length; index++) items.add(Array.get(value, index));
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                field.setAccessible(true);
                items.add(field.get(value));
            } catch (IllegalAccessException | RuntimeException hidden) {
                // The library keeps its own fields to itself.
            }
        }
        return items;
    }

    /** What follows the reply. */
    String record() {
        for (int site = 0; site < visits.length; site++) {
            if (visits[site] > 0) words.append(site).append('*').append(visits[site]).append(' ');
        }
        return visits.length == 0 ? "" : "\u001e" + words;
    }
}
