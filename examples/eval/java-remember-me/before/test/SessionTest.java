final class SessionTest {
    public static void main(String[] arguments) {
        assert new Session(0).isValid(1000);
        assert !new Session(0).isValid(9 * 3_600_000L);
    }
}
