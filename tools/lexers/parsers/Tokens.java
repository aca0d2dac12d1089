// Lists the tokens of Java files with javac's scanner. ../parser_programs.py describes the output.
import com.sun.tools.javac.file.JavacFileManager;
import com.sun.tools.javac.parser.Scanner;
import com.sun.tools.javac.parser.ScannerFactory;
import com.sun.tools.javac.parser.Tokens.Token;
import com.sun.tools.javac.util.Context;
import java.nio.file.Files;
import java.nio.file.Path;

public class Tokens {
  public static void main(String[] paths) throws Exception {
    Context context = new Context();
    JavacFileManager.preRegister(context);
    for (String path : paths) {
      String source = Files.readString(Path.of(path));
      System.out.println(tokensOf(ScannerFactory.instance(context).newScanner(source, false), source));
    }
  }

  static String tokensOf(Scanner scanner, String source) {
    StringBuilder line = new StringBuilder();
    for (int previousEnd = 0; ; previousEnd = scanner.token().endPos) {
      scanner.nextToken();
      Token token = scanner.token();
      // The scanner passes over nothing but blanks and comments.
      if (!source.substring(previousEnd, token.pos).isBlank())
        line.append("comment " + previousEnd + " " + token.pos + ",");
      switch (token.kind) {
        case EOF -> { return line.toString(); }
        case ERROR -> { return "error"; }
        case STRINGLITERAL -> line.append("quoted " + token.pos + " " + token.endPos + ",");
        case IDENTIFIER -> line.append("name " + token.pos + " " + token.endPos + ",");
        default -> {}
      }
    }
  }
}
