import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Shared by all request threads. */
final class Hits {
    private final Map<String, Long> counts = new ConcurrentHashMap<>();

    long record(String page) {
        return counts.merge(Objects.requireNonNull(page), 1L, Long::sum);
    }

    long of(String page) {
        return counts.getOrDefault(Objects.requireNonNull(page), 0L);
    }
}
