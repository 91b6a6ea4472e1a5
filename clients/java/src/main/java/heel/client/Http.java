package heel.client;

import com.google.gson.JsonParseException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** One exchange with heel. Java 8 has no better client than HttpURLConnection. */
final class Http {
    private static final int CONNECT_MILLIS = 2000;

    private final String base;
    private final String token;
    private final int readMillis;

    /** An answer of any status. */
    static final class Response {
        private final int status;
        private final String body;
        private final String reloads;

        private Response(int status, String body, String reloads) {
            this.status = status;
            this.body = body;
            this.reloads = reloads;
        }

        int status() {
            return status;
        }

        String body() {
            return body;
        }

        /** Returns how often heel has reloaded its world, or null if the answer does not say. */
        String reloads() {
            return reloads;
        }

        /** Returns a field of an error, or null if the answer is not heel's own. */
        String field(String name) {
            try {
                return Json.text(Json.parse(body), name);
            } catch (JsonParseException notJson) {
                return null;
            }
        }

        String describe() {
            String text = status == HttpURLConnection.HTTP_UNAUTHORIZED
                ? "Heel.connect was given no token, or one that heel does not know"
                : field("text");
            return "status " + status + (text == null ? "" : ": " + text);
        }
    }

    Http(String url, String token, int readMillis) {
        URI address = URI.create(url);
        if (!"http".equals(address.getScheme()) && !"https".equals(address.getScheme())
            || address.getAuthority() == null) {
            throw new IllegalArgumentException("heel's address is such as http://127.0.0.1:7337, not " + url);
        }
        base = url.endsWith("/") ? url : url + "/";
        this.token = token == null ? "" : token.trim();
        this.readMillis = readMillis;
    }

    /** Sends a GET if there is no body. */
    Response exchange(String path, byte[] body) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) URI.create(base + path).toURL().openConnection();
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(readMillis);
        connection.setInstanceFollowRedirects(false);
        if (!token.isEmpty()) {
            connection.setRequestProperty("Authorization", "Bearer " + token);
        }
        if (body != null) {
            connection.setRequestProperty("Content-Type", "application/json");
            connection.setDoOutput(true);
            try (OutputStream out = connection.getOutputStream()) {
                out.write(body);
            }
        }
        int status = connection.getResponseCode();
        try (InputStream in = status < HttpURLConnection.HTTP_BAD_REQUEST
                ? connection.getInputStream() : connection.getErrorStream()) {
            return new Response(status, in == null ? "" : readAll(in), connection.getHeaderField("Heel-Reloads"));
        }
    }

    private static String readAll(InputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            bytes.write(buffer, 0, count);
        }
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }
}
