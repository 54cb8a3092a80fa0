package android.text;

public interface InputFilter {
    final class LengthFilter implements InputFilter {
        public final int most;

        public LengthFilter(int most) { this.most = most; }
    }
}
