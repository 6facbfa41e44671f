#include "tests/support/ProgramTest.h"

#include <QRegularExpression>
#include <QTest>

namespace {

const QByteArray picture =
    "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='60'><rect width='90' height='60' fill='teal'/></svg>";

const QByteArray everything = R"(---
title: All & <more>
author: Somebody
---
# One

See [](#first), [a site](https://example.org/a?b=1&c=2), [a page](other.md), [nothing](#nowhere) and a note[^n].
<b onclick="x">Bold</b> [script](JavaScript:alert(1)) `go:black 1` <!-- hidden -->

![A picture](my%20picture.svg)

```sgf name=first file=games/one.sgf place=left
```

| A | |
|--:|---|
| `go:a` | b<br>c |

## Deeper

```sgf problem place=row
(;SZ[9]AW[aa]AB[ab](;B[ba]C[Right.])(;B[ee]C[Wrong.]))
```

```life player place=row
3o!
```

# Two

```life player
bo$2bo$3o!
```

    code

[^n]: The note.
)";

} // namespace

class PostsTest : public stonecell::test::ProgramTest
{
    Q_OBJECT

    void makePost() const
    {
        makeFile("post/post.md", everything);
        makeFile("post/my picture.svg", picture);
        makeFile("post/games/one.sgf", "(;SZ[9];B[ee];W[cc])");
    }

    /// What another program prints, or "failed" and that.
    QByteArray tool(const QString &name, const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(name, arguments);
        const bool isDone = process.waitForFinished(120'000) && process.exitCode() == 0;
        return (isDone ? "" : "failed: ") + process.readAll();
    }

private slots:
    void aPageHasAllOfThePostAndNoneOfItsMarkup()
    {
        makePost();
        const Outcome outcome = run("convert post/post.md -o - --to html");
        QCOMPARE(outcome.status, 0);
        for (const char *part :
             {"<title>All &amp; &lt;more&gt;", "<a href=\"#first\">Dia.\u00a01</a>", "id=\"first\"", "2 white C7",
              "src=\"data:image/svg+xml;base64,", "&lt;b onclick=", "b<br>c", "stonecell-trial",
              "stonecell-abreast stonecell-of-2", "Dia. 2: Black to play", "The note."})
            QVERIFY2(outcome.out.contains(part), part);
        QVERIFY(!outcome.out.toLower().contains("javascript:") && !outcome.out.contains("hidden --"));
        QCOMPARE(outcome.out.count("<script>"), 1);
        QVERIFY2(outcome.err.contains("post.md:8:1: warning: HTML in a post is shown as text"), outcome.err);

        const QByteArray fragment = run("convert post/post.md -o - --to html --fragment").out;
        QVERIFY(fragment.startsWith("<style>") && fragment.contains("<h2 id=\"one\">") && !fragment.contains("<h1"));
    }

    void noOutputReplacesWhatThePostLinksTo()
    {
        makeFile("own/g.sgf", "(;SZ[9]C[Mine];B[aa])");
        makeFile("own/p.md", "```sgf file=g.sgf\n```\n");
        QVERIFY(run("convert own/p.md --to senseis -o own/g.sgf").err.contains("a file that the post links to"));
        QCOMPARE(contentOf("own/g.sgf"), "(;SZ[9]C[Mine];B[aa])");
    }

    void linkedFilesAreGuardedHoweverThePostIsRead()
    {
        const QByteArray game = "(;SZ[9]C[Mine];B[aa])";
        const QByteArray post = "![A picture](p.svg)\n\n```sgf file=g.sgf\n```\n";
        makeFile("kept/g.sgf", game);
        makeFile("kept/p.svg", picture);
        makeFile("kept/p.txt", post);
        makeFile("kept/life.md", "![A picture](p.svg)\n\n```life\n3o!\n```\n");
        makeFile("kept/ą.sgf", game);
        makeFile("kept/polish.md", "```sgf file=\xb1.sgf\n```\n");
        for (const char *arguments :
             {"convert kept/p.txt --from md --to html -o kept/g.sgf", "convert kept/p.txt --from md -o kept/p.svg",
              "convert kept/p.txt --to senseis -o kept/g.sgf",
              "convert kept/polish.md --encoding ISO-8859-2 --to html -o kept/ą.sgf",
              "convert kept/polish.md --encoding ISO-8859-2 --to senseis -o kept/ą.sgf",
              "evolve kept/life.md -g 1 -o kept/p.svg"})
            QVERIFY2(run(arguments).err.contains("a file that the post links to"), arguments);
        QVERIFY(run("convert kept/p.txt --from md --to md -o kept/p.txt").err.contains("would replace the input"));
        QCOMPARE(contentOf("kept/g.sgf"), game);
        QCOMPARE(contentOf("kept/ą.sgf"), game);
        QCOMPARE(contentOf("kept/p.svg"), picture);
        QCOMPARE(contentOf("kept/p.txt"), post);
    }

    void aPdfHasAnOutlinePageNumbersAndAnswers()
    {
        makePost();
        QCOMPARE(run("convert post/post.md -o a.pdf").status, 0);
        const QByteArray pdf = contentOf("a.pdf");
        for (const char *part :
             {"/Outlines", "/Title (Deeper)", "/Title (Answers)", "/URI (https://example.org/a?b=1&c=2)"})
            QVERIFY2(pdf.contains(part), part);
        QVERIFY(run("convert post/post.md -o - --to pdf").out == pdf);
        const QByteArrayList sheets = tool("pdftotext", {"-layout", "a.pdf", "-"}).split('\f');
        QVERIFY2(sheets.size() >= 3, sheets.first());
        QVERIFY(sheets[0].trimmed().endsWith('1') && !sheets[0].contains("Right."));
        QVERIFY2(sheets[sheets.size() - 2].contains("Right."), sheets.join());
    }

    void aLongTableRepeatsItsHeaderAndLosesNoRow()
    {
        QByteArray table = "| Header | B |\n|---|---|\n| " + QByteArray("long ").repeated(2000) + "| b |\n";
        for (int row = 0; row < 100; ++row)
            table += "| row | b |\n";
        QCOMPARE(run("convert - --from md -o a.pdf", table).err, "");
        const QByteArray text = tool("pdftotext", {"a.pdf", "-"});
        QCOMPARE((QList{text.count("long"), text.count("row"), text.count("Header")}),
                 (QList<qsizetype>{2000, 100, text.count('\f')}));
    }

    void booksAreValid()
    {
        makePost();
        makeFile("problems.sgf", "(;SZ[9]AW[aa]AB[ab];B[ba]C[Right.])(;SZ[9]AW[ii]AB[ih];B[hi])");
        QCOMPARE(run("convert post/post.md -o post.epub --theme wood").status, 0);
        QCOMPARE(run("convert problems.sgf --problem --language ja -o problems.epub").err, "");
        QVERIFY(contentOf("post.epub").mid(30).startsWith("mimetypeapplication/epub+zip"));
        QVERIFY(run("convert post/post.md -o - --to epub --theme wood").out == contentOf("post.epub"));
        // The title, two headings, the answers and the notes
        QVERIFY(contentOf("post.epub").contains("chapter-5.xhtml")
                && !contentOf("post.epub").contains("chapter-6.xhtml"));
        const QString checker = "/usr/share/java/epubcheck.jar";
        if (!QFileInfo::exists(checker))
            QSKIP("epubcheck is not installed");
        for (const char *book : {"post.epub", "problems.epub"}) {
            const QByteArray verdict =
                tool("java", {"-XX:TieredStopAtLevel=1", "-jar", checker, "--failonwarnings", book});
            QVERIFY2(verdict.contains("No errors or warnings"), verdict);
        }
    }

    void linksStayWithinTheFolder_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("post");
        for (const QByteArray path : {"../posts2/a", "link/a", "alias"}) {
            const QByteArray board = "\n```sgf file=" + path + ".sgf\n```\n";
            QTest::newRow("page " + path) << "convert posts/p.md -o - --to html" << board;
            QTest::newRow("embed " + path) << "embed posts/p.md -o -" << board;
            QTest::newRow("info " + path) << "info posts/p.md" << board;
            QTest::newRow("image " + path)
                << "convert posts/p.md -o - --to html" << QByteArray("\n![](" + path + ".svg)\n");
        }
    }

    void linksStayWithinTheFolder()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, post);
        makeFile("posts/p.md", post);
        makeFile("posts2/a.sgf", "(;SZ[9])");
        makeFile("posts2/a.svg", picture);
        QVERIFY(QFile::link("../posts2", m_folder->filePath("posts/link")));
        for (const QString extension : {".sgf", ".svg"})
            QVERIFY(QFile::link("../posts2/a" + extension, m_folder->filePath("posts/alias" + extension)));
        const Outcome refused = run(command);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.startsWith("posts/p.md:2:1: error: ") && refused.err.contains("leads out"), refused.err);
        QCOMPARE(run(command + " --allow-folder posts2").status, 0);
    }

    void aFaultInALinkedFileTellsBothPlaces()
    {
        makeFile("p.md", "A\n\n```sgf file=a.sgf\n```\n\n```sgf file=p.md\n```\n");
        makeFile("a.sgf", "(;SZ[9]\n;B[zz])");
        const Outcome outcome = run("convert p.md -o a.html");
        QVERIFY2(outcome.err.contains("p.md:3:1: error: in a.sgf, line 2, column 2: "), outcome.err);
        QVERIFY2(outcome.err.contains("p.md:6:1: "), outcome.err);
        QVERIFY(contentOf("a.html").isEmpty());
        QCOMPARE(run("info p.md").status, 1);
    }

    void theBoardsOfAPostCanStillBeHad()
    {
        makePost();
        QCOMPARE(run("info post/post.md --json").json()["count"], 4);
        QVERIFY(run("convert post/post.md --index 1 -o - --to sgf").out.contains("W[cc]"));
        QVERIFY(!run("convert post/post.md --index 1 -o - --to html").out.contains("Deeper"));
        const QByteArray message = "Look at this\n\n```\n(;SZ[9])\n```\n";
        makeFile("message.txt", message);
        QVERIFY(!run("convert message.txt -o - --to html").out.contains("Look at"));
        QVERIFY(run("convert message.txt --from md -o - --to html").out.contains("Look at"));
    }

    void theCommandsOptionsServeEachBlock()
    {
        makeFile("p.md",
                 "[](#a)\n\n```sgf name=a\n(;SZ[9];B[aa];W[bb])\n```\n\n```sgf at=2\n(;SZ[9];B[cc];W[dd])\n```\n");
        const QByteArray page = run("convert p.md -o - --to html --moves 1 --language ja --caption Mine").out;
        QVERIFY(page.contains("<title>Mine") && page.contains(">参考図1</a>") && page.contains("D6")
                && !page.contains("B8"));
        QVERIFY(run("convert p.md -o a.html --strip 3").err.contains("--strip does not apply"));
        QVERIFY(run("convert p.md -o a.epub --paper a4").err.contains("--paper does not apply"));
    }

    void onlyTheReplaysOfAPostGetTheirScript()
    {
        const QByteArray plain = "```sgf\n(;SZ[9];B[cc];W[dd])\n```\n";
        makeFile("p.md", plain + "\n```sgf replay\n(;SZ[9];B[aa];W[bb])\n```\n");
        QCOMPARE(run("convert p.md -o - --to html --scripted").out.count("<script"), 1);
        QCOMPARE(run("convert p.md -o - --to html").out.count("<script"), 0);
        makeFile("p.md", plain);
        QVERIFY(run("convert p.md -o a.html --scripted").err.contains("--scripted does not apply"));
    }

    void filesAsPeopleSaveThemGiveTheSamePage()
    {
        const QString text = run("convert sample:lesson -o - --to md").out + "\nÉ\n";
        const QByteArray clean = run("convert - --from md -o - --to html", text.toUtf8()).out;
        const QString windows = u'\ufeff' + QString(text).replace("\n", "\r\n");
        QVERIFY(clean.contains("Dia. 9"));
        for (const QByteArray &saved :
             {windows.toUtf8(), QByteArray(reinterpret_cast<const char *>(windows.utf16()), 2 * windows.size())})
            QVERIFY(run("convert - --from md -o - --to html", saved).out == clean);
    }

    void theSampleIsPublishedWithoutAWord()
    {
        for (const QString format : {"html", "pdf", "epub"}) {
            QCOMPARE(run("convert sample:lesson -o lesson." + format).err, "");
            QVERIFY(contentOf("lesson." + format).size() > 10'000);
        }
    }

    void embedNumbersAndPlacesOnlyWhenAsked()
    {
        const QByteArray plain =
            run("embed - -o -", "---\nlang: de\n---\n[](#x) `go:embed`\n\n```life\n3o!\n```\n").out;
        QVERIFY(plain.contains("[](#x) `go:embed`") && !plain.contains("Dia.") && !plain.contains("stonecell-diagram"));

        const Outcome outcome = run("embed - -o - --encoding latin1",
                                    "\xe9 `[](#x)` [](#x) `go:black` z\n\n```life name=x place=row\n3o!\n```\n\n"
                                    "```life place=row\n3o!\n```\n");
        const QByteArray sentence = outcome.out.left(outcome.out.indexOf('\n'));
        QVERIFY2(sentence.startsWith("\xe9 `[](#x)` [Dia.&#160;1](#x) <span") && sentence.endsWith("</span> z"),
                 sentence);
        QVERIFY(outcome.out.contains("<div class=\"stonecell-abreast\"><div class=\"stonecell-diagram\" id=\"x\">"));
        QVERIFY(outcome.out.contains("Dia. 2"));
        QCOMPARE(outcome.out.count("<div"), outcome.out.count("</div>"));
        QVERIFY(run("embed - -o -", "[](#y)\n\n```life name=x\n3o!\n```\n")
                    .err.startsWith("<stdin>:1:1: error: no diagram"));
    }

    void aCollectionOfProblemsStaysLiveInItsPost()
    {
        QCOMPARE(
            run("convert - --problem -o p.md", "(;SZ[9]AW[aa]AB[ab];B[ba]C[Right.])(;SZ[9]AW[ii]AB[ih];B[hi])").err,
            "");
        QCOMPARE(contentOf("p.md").count("```sgf problem\n"), 2);
        QCOMPARE(run("convert p.md -o - --to html").out.count("<details"), 2);
    }
};

QTEST_GUILESS_MAIN(PostsTest)
#include "PostsTest.moc"
