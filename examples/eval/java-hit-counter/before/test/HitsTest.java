final class HitsTest {
    public static void main(String[] arguments) {
        Hits hits = new Hits();
        hits.record("/");
        assert hits.of("/") == 1 && hits.of("/about") == 0;
    }
}
