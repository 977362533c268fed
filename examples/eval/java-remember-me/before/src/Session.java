final class Session {
    private static final long LIFETIME_MILLIS = 8 * 60 * 60 * 1000;

    private final long expiresAt;

    Session(long now) {
        expiresAt = now + LIFETIME_MILLIS;
    }

    boolean isValid(long now) {
        return now < expiresAt;
    }
}
