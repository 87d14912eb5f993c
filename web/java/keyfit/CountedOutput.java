package keyfit;

import java.io.OutputStream;

/** Where System.out and System.err go in a browser: nowhere, but the bytes are counted. */
final class CountedOutput extends OutputStream {
    private static native void count(int length);

    @Override public void write(int value) {
        count(1);
    }

    @Override public void write(byte[] bytes, int start, int length) {
        count(length);
    }
}
