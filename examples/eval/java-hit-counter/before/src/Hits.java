import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Shared by all request threads. */
final class Hits {
    private final Map<String, Long> counts = new HashMap<>();

    synchronized long record(String page) {
        return counts.merge(Objects.requireNonNull(page), 1L, Long::sum);
    }

    synchronized long of(String page) {
        return counts.getOrDefault(Objects.requireNonNull(page), 0L);
    }
}
