package example;

import com.google.gson.Gson;
import heel.client.Heel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A JSON file for each player, which another thread writes from the live player. */
final class Saves {
    private final Gson gson = new Gson();
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Path folder;
    private final Heel<Player> heel;

    Saves(Path folder, Heel<Player> heel) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.heel = heel;
    }

    /** It goes through the same thread, so that it comes after any write of that player. */
    Player load(String name) throws InterruptedException, ExecutionException {
        return thread.submit(() -> {
            Path file = folder.resolve(name + ".json");
            Player player = Files.exists(file)
                    ? gson.fromJson(new String(Files.readAllBytes(file), StandardCharsets.UTF_8), Player.class)
                    : new Player();
            player.name = name;
            return player;
        }).get();
    }

    void save(Player player) {
        thread.execute(() -> saveOnThisThread(player));
    }

    void saveOnThisThread(Player player) {
        try {
            heel.saving(player, () -> write(player));
        } catch (IOException failure) {
            System.err.println("cannot save " + player.name + ": " + failure);
        }
    }

    /** The writes that are waiting still run. */
    void close() {
        thread.shutdown();
    }

    private synchronized void write(Player player) throws IOException {
        String text;
        synchronized (player) {
            player.timesSaved++;
            text = gson.toJson(player);
        }
        Path fresh = Files.write(folder.resolve(player.name + ".new"), text.getBytes(StandardCharsets.UTF_8),
                StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
        Files.move(fresh, folder.resolve(player.name + ".json"), StandardCopyOption.ATOMIC_MOVE);
    }
}
