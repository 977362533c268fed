final class Session {
    private static final long LIFETIME_MILLIS = 8 * 60 * 60 * 1000;
    private static final long REMEMBERED_MILLIS = 30 * 24 * 60 * 60 * 1000;

    private final long expiresAt;

    Session(long now) {
        this(now, false);
    }

    Session(long now, boolean remembered) {
        expiresAt = now + (remembered ? REMEMBERED_MILLIS : LIFETIME_MILLIS);
    }

    boolean isValid(long now) {
        return now < expiresAt;
    }
}
