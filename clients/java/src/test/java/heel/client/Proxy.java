package heel.client;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Stands between the client and a real heel, and spoils the ticks that it is told to. */
final class Proxy implements AutoCloseable {
    static final int PASS = 0;
    /** heel applies the tick, and the client hears nothing until it has timed out. */
    static final int LOSE_REPLY = -1;

    final List<String> bodies = new CopyOnWriteArrayList<>();
    /** From a tick's body to one of the two above, or a status to answer with in heel's place. */
    volatile ToIntFunction<String> verdict = body -> PASS;
    volatile UnaryOperator<String> worldEdit = UnaryOperator.identity();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final Http heel;

    Proxy(String url) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        heel = new Http(url, null, 10_000);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/pets/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/pets";
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath().substring("/pets/".length());
        if (exchange.getRequestMethod().equals("GET")) {
            Http.Response response = heel.exchange(path, null);
            answer(exchange, response.status(), worldEdit.apply(response.body()));
            return;
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (InputStream in = exchange.getRequestBody()) {
            for (int next = in.read(); next >= 0; next = in.read()) {
                body.write(next);
            }
        }
        int status = verdict.applyAsInt(body.toString("UTF-8"));
        bodies.add(body.toString("UTF-8"));
        if (status > 0) {
            answer(exchange, status, "<html>No.</html>");
            return;
        }
        Http.Response response = heel.exchange(path, body.toByteArray());
        if (status == PASS) {
            answer(exchange, response.status(), response.body());
        }
    }

    private static void answer(HttpExchange exchange, int status, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }
}
