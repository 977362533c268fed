final class HiddenTest {
    public static void main(String[] arguments) {
        long day = 86_400_000L;
        assert new Session(0, true).isValid(29 * day);
        assert !new Session(0, true).isValid(31 * day);
    }
}
