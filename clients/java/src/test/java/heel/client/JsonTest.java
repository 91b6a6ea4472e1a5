package heel.client;

import static java.util.Arrays.asList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The client's use of Gson. */
class JsonTest {
    /** Gson 2.2.4, the oldest that servers are known to ship, has each of these. Check there before adding one. */
    private static final List<String> IN_OLD_GSON = asList(
            "Gson.<init>()", "Gson.fromJson(JsonElement;Class;)", "Gson.fromJson(String;Class;)",
            "Gson.toJsonTree(Object;)", "JsonArray.<init>()", "JsonArray.add(JsonElement;)", "JsonArray.get(I)",
            "JsonArray.iterator()", "JsonArray.size()", "JsonElement.getAsDouble()", "JsonElement.getAsInt()",
            "JsonElement.getAsJsonArray()", "JsonElement.getAsJsonObject()", "JsonElement.getAsLong()",
            "JsonElement.getAsString()", "JsonElement.isJsonArray()", "JsonElement.isJsonObject()",
            "JsonElement.isJsonPrimitive()", "JsonElement.toString()", "JsonObject.<init>()",
            "JsonObject.add(String;JsonElement;)", "JsonObject.addProperty(String;Boolean;)",
            "JsonObject.addProperty(String;Number;)", "JsonObject.addProperty(String;String;)",
            "JsonObject.entrySet()", "JsonObject.get(String;)", "JsonObject.getAsJsonArray(String;)",
            "JsonObject.getAsJsonObject(String;)", "JsonObject.has(String;)", "JsonObject.remove(String;)",
            "JsonObject.toString()", "JsonParseException.<init>(String;)", "JsonPrimitive.<init>(Number;)",
            "JsonPrimitive.<init>(String;)");

    @Test
    void aLongKeepsEveryDigit() {
        assertEquals("9007199254740993", Json.value((1L << 53) + 1).toString());
    }

    @Test
    void theClientCallsNothingThatAnOldGsonLacks() throws IOException, URISyntaxException {
        File jar = new File(Heel.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<String> javap = new ArrayList<>(asList(
                Paths.get(System.getProperty("java.home"), "bin", "javap").toString(),
                "-v", "-p", "-cp", jar.getPath()));
        try (JarFile classes = new JarFile(jar)) {
            Collections.list(classes.entries()).stream().filter(entry -> entry.getName().endsWith(".class"))
                    .forEach(entry -> javap.add(entry.getName().replace(".class", "")));
        }
        Set<String> calls = new TreeSet<>();
        try (Scanner output = new Scanner(new ProcessBuilder(javap).start().getInputStream(), "UTF-8")) {
            String listing = output.useDelimiter("\\A").next();
            Matcher call = Pattern.compile("ref +#.*// com/google/gson/(.*)").matcher(listing);
            while (call.find()) {
                calls.add(call.group(1).replaceAll("L[a-z/]+/|\"|:", "").replaceAll("\\).*", ")"));
            }
        }
        assertTrue(calls.removeAll(IN_OLD_GSON));
        assertEquals(Collections.emptySet(), calls);
    }
}
