#include "tests/support/ProgramTest.h"

#include <QRegularExpression>
#include <QTest>

using namespace stonecell;

class EmbedTest : public test::ProgramTest
{
    Q_OBJECT

    Outcome embed(const QString &name, const QByteArray &page, const QString &options = {}) const
    {
        makeFile(name, page);
        return run("embed " + name + " -o - " + options);
    }

    /// With "CSS" and "FIGURE" in place of what was drawn.
    static QString outline(const QByteArray &page)
    {
        return QString::fromLatin1(page)
            .replace(QRegularExpression("(?s)<style>.*?</style>"), "CSS")
            .replace(QRegularExpression("(?s)<figure.*?</figure>"), "FIGURE");
    }

private slots:
    void onlyTheBlocksChange_data()
    {
        QTest::addColumn<QByteArray>("post");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &post, const QString &expected) {
            QTest::newRow(name) << post << expected;
        };
        row("two kinds", "A\n\n```life\n3o!\n```\n\nB\n\n~~~~ sgf\n(;SZ[3])\n~~~~~\n",
            "A\n\nCSS\nFIGURE\n\nB\n\nFIGURE\n");
        row("text follows at once", "```life\n3o!\n```\n*B*", "CSS\nFIGURE\n\n*B*");
        row("in a quote", "> ```life\n> 3o!\n> ```\n> B\n", "> CSS\n> FIGURE\n> \n> B\n");
        row("in a list", "1. ```life\n   3o!\n   ```\n\n2. B\n", "1. CSS\n   FIGURE\n\n2. B\n");
        row("closed by its quote", "> ```life\n> 3o!\n\n```\ncode\n```", "> CSS\n> FIGURE\n\n```\ncode\n```");
        row("in a tight list", "- ```life\n  3o!\n  ```\n- B\n", "- CSS\n  FIGURE\n- B\n");
        row("in a footnote", "A[^1]\n\n[^1]: B\n\n    ```life\n    3o!\n    ```\n",
            "A[^1]\n\n[^1]: B\n\n    CSS\n    FIGURE\n");
        row("in an admonition", "!!! tip\n    ```life\n    3o!\n    ```\n\nB\n", "!!! tip\n    CSS\n    FIGURE\n\nB\n");
        row("in a tab's admonition", "=== \"A\"\n\n    !!! tip\n\n        ```life\n        3o!\n        ```\n",
            "=== \"A\"\n\n    !!! tip\n\n        CSS\n        FIGURE\n");
        row("first in a footnote", "[^1]: ```life\n    3o!\n    ```\n", "[^1]: CSS\n      FIGURE\n");
        row("after front matter", "---\nabout: |\n  ```life\n  o!\n  ```\n---\n```life\n3o!\n```\n",
            "---\nabout: |\n  ```life\n  o!\n  ```\n---\nCSS\nFIGURE\n");
        row("in Latin-1", "Un caf\xe9\n\n```life caption=\"Caf\xe9\"\n3o!\n```\n\n```life\n3o!\n```\n",
            "Un café\n\nCSS\nFIGURE\n\nFIGURE\n");
        row("never closed", "```life\n3o!", "CSS\nFIGURE");
        row("from Windows", "\xef\xbb\xbf```life\r\n3o!\r\n```\r\n\r\nB\r\n",
            QString::fromLatin1("\xef\xbb\xbf") + "CSS\r\nFIGURE\r\n\r\nB\r\n");
        for (const char *quoted : {"````\n```life\n3o!\n```\n````\n", "    ```life\n    3o!\n",
                                   "```go\nfunc f()\n```\n", "<!--\n```life\n3o!\n```\n-->"})
            row(quoted, quoted, quoted);
    }

    void onlyTheBlocksChange()
    {
        QFETCH(QByteArray, post);
        const Outcome outcome = embed("post.md", post);
        QCOMPARE(QString(outcome.err).section(": ", 2).section(", and", 0, 0),
                 post.isValidUtf8() ? "" : "the encoding is not declared");
        QTEST(outline(outcome.out), "expected");
    }

    void optionsFollowTheTagAndOverrideTheCommands()
    {
        makeFile("posts/mine.css", "board { background: #123456 }");
        const QByteArray page =
            embed(
                "posts/post.md",
                "```sgf moves=2-2 caption=\"A trap\" theme=mine.css\n(;SZ[5];B[aa];W[bb])\n```\n\n```life\n3o!\n```\n",
                "--theme dark")
                .out;
        for (const char *part : {"Moves: 2 white B4", ">A trap<", "#123456", "#171b22"})
            QVERIFY2(page.contains(part), part);
    }

    void everyErrorHasThePagesLineAndNothingIsWritten()
    {
        makeFile(
            "post.md",
            "A\n\n> ```sgf\n> (;SZ[9]\n> ;B[zz])\n> ```\n\n```life crop\n3o!\n```\n\n```life colour=red\n3o!\n```\n");
        const Outcome outcome = run("embed post.md -o out.md");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(QString(outcome.err)
                     .contains(QRegularExpression(
                         "^post.md:5:4: error: .*\npost.md:8:1: error: crop needs.*\npost.md:12:1: ")),
                 outcome.err);
        QVERIFY(!QFileInfo::exists(m_folder->filePath("out.md")));
        QCOMPARE(run("embed post.md -o post.md").status, 1);
    }

    void aForgottenFenceSwallowsNothing()
    {
        for (const char *rest : {"\nMore text.\n", "``\n```python\npass\n```\n"}) {
            const Outcome outcome = embed("post.md", QByteArray("A\n\n```sgf\n(;SZ[9])\n") + rest);
            QCOMPARE(outcome.err, "post.md:3:1: error: this block lacks its closing fence\n");
            QCOMPARE(outcome.out, "");
        }
    }

    void postsShareASheetThatReplacesNoOtherFile()
    {
        makeFile("a.md", "```life theme=mine.css\n3o!\n```\n");
        makeFile("b.md", "```life theme=dark\n3o!\n```\n");
        makeFile("other/b.md", "Only text.\n");
        makeFile("mine.css", "board { background: #123456 }");
        QVERIFY(run("embed a.md b.md other/b.md -o site/ --stylesheet css/all.css")
                    .err.startsWith("other/b.md: error: its output would overwrite"));
        QVERIFY(contentOf("site/b.md").startsWith("<figure"));
        QCOMPARE(run("embed other/b.md -o - --stylesheet css/all.css").status, 0);
        QVERIFY(contentOf("css/all.css").contains("#123456") && contentOf("css/all.css").contains("#171b22"));

        QCOMPARE(run("embed a.md -o - --stylesheet mine.css").status, 2);
        QCOMPARE(run("embed a.md -o new/ --stylesheet new/a.md").status, 2);
        QCOMPARE(contentOf("mine.css"), "board { background: #123456 }");
    }

    void aScriptWithVariablesStaysAndLinesEnd()
    {
        const QByteArray page = "<script>document.write(POSITION('E', row))</script>";
        QCOMPARE(embed("old.htm", page).out, page);
        QVERIFY(embed("old.htm", page).err.contains("warning: this script does more"));
        QCOMPARE(
            outline(embed("old.htm",
                          "<script>document.writeln('A'); document.write('B', POSITION('EL_BS', 'EBL_WS'))</script>")
                        .out),
            "CSS\nA\nBFIGURE");
    }

    void textStaysTextForMarkdownAndForTemplates()
    {
        const QByteArray page = embed("post.md", "```sgf\n(;SZ[3];B[aa]C[<b>é {{ x }}\n\n*y*])\n```\n").out;
        QVERIFY2(page.contains("&lt;b&gt;&#233; &#123;&#123; x }}"), page);
        QVERIFY(!page.contains("\n\n") && !page.contains("{{") && !page.contains("{%"));
    }

    void anOldPageKeepsItsBytesAndItsOtherScripts()
    {
        const QByteArray others =
            "<!-- <script>document.write(POSITION('E'))</script> -->\n<script>n = 1; document.write(POSITION('E'))</script>";
        const Outcome outcome = embed(
            "old.htm",
            "<HEAD></HEAD>caf\xe9 <SCRIPT><!--\ndocument.write(\"<center>\" + POSITION(\"EL_BS\", // a row\n\"EBL_WS\"), '<\\/center>');\n//--></SCRIPT>\n"
                + others);
        QCOMPARE(outline(outcome.out), "<HEAD>CSS\n</HEAD>café <center>FIGURE</center>\n" + others);
        QVERIFY(outcome.out.contains("Black stones: B2. White stones: B1."));
        QVERIFY2(outcome.err.startsWith("old.htm:6:1: warning: this script does more"), outcome.err);
        QVERIFY(embed("bad.html", "\n<script>\ndocument.write(POSITION('E',\n  3))</script>")
                    .err.startsWith("bad.html:4:3: error"));
    }
};

QTEST_GUILESS_MAIN(EmbedTest)
#include "EmbedTest.moc"
