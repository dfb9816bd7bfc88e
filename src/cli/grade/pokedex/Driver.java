import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Connects a Pokedex to `pdx grade pokedex -- java Driver`.
 *
 * It expects an interface Pokedex with add(name, pokemon), count(name) and remove(name), a class
 * MyPokedex that implements it, and a class Pokemon that is made from a record. If yours have
 * other names, change them here.
 */
public class Driver {
    private final Pokedex pokedex = new MyPokedex();
    /** The record that each Pokemon was made from, so that its toString() plays no part. */
    private final Map<Pokemon, String> records = new IdentityHashMap<>();

    private String reply(String verb, String argument) {
        switch (verb) {
            case "add":
                Pokemon added = new Pokemon(argument);
                records.put(added, argument);
                pokedex.add(argument.substring(0, argument.indexOf(' ')), added);
                return "ok";
            case "count":
                return String.valueOf(pokedex.count(argument));
            default:
                Pokemon removed = pokedex.remove(argument);
                return records.containsKey(removed) ? records.get(removed) : String.valueOf(removed);
        }
    }

    public static void main(String[] args) throws IOException {
        // Whatever the Pokedex itself prints goes to standard error, and is no reply.
        PrintStream replies = System.out;
        System.setOut(System.err);

        Driver driver = new Driver();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            int space = request.indexOf(' ');
            String reply;
            try {
                reply = driver.reply(request.substring(0, space), request.substring(space + 1));
            } catch (Exception | StackOverflowError thrown) {
                reply = "error " + thrown;
            }
            replies.println(reply.replace('\n', ' '));
        }
    }
}
