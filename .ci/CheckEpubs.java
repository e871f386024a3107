import com.adobe.epubcheck.tool.EpubChecker;

/** Runs EPUBCheck's own command on each file. It takes far longer to start than to check a book. */
class CheckEpubs {
  public static void main(String[] files) {
    int failures = 0;
    for (String file : files) {
      int status = new EpubChecker().run(new String[] {file, "--failonwarnings", "--quiet"});
      System.out.println((status == 0 ? "EPUBCheck passes " : "EPUBCheck fails ") + file);
      if (status != 0) failures++;
    }
    System.exit(failures == 0 ? 0 : 1);
  }
}
