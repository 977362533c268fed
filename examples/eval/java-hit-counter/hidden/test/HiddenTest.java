import java.util.stream.IntStream;

final class HiddenTest {
    public static void main(String[] arguments) {
        Hits hits = new Hits();
        IntStream.range(0, 100_000).parallel().forEach(hit -> hits.record("/" + hit % 2));
        assert hits.of("/0") == 50_000 && hits.of("/1") == 50_000;
    }
}
