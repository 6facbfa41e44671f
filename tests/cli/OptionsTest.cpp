#include "tests/support/ProgramTest.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

namespace {

const QByteArray figures = "(;SZ[9]PB[Kuro]FG[257:Opening];B[cc];W[gg];B[cg]FG[1:Mistake]MN[1];W[gc];B[ee]FG[];W[ed])";
const QByteArray games = "(;SZ[9]PB[First];B[cc];W[gg];B[cg];W[gc])(;SZ[9]PB[Second];B[ee];W[ce];B[eg];W[ec])";
const QByteArray glider = "x = 3, y = 3\nbo$2bo$3o!\n";
const QByteArray xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10\n";

} // namespace

class OptionsTest : public stonecell::test::ProgramTest
{
    Q_OBJECT

private slots:
    void anOptionThatCannotApplyIsRefused_data()
    {
        QTest::addColumn<QByteArray>("input");
        const auto add = [](const QByteArray &input, const QByteArrayList &commands) {
            for (const QByteArray &command : commands)
                QTest::newRow(command) << input;
        };
        add(figures, {"convert - -o out.html --per-page 1", "convert - -o out.svg --paper a4",
                      "convert - -o out.pdf --cell-size 9", "convert - -o out.png --fragment",
                      "convert - -o out.wiki --coordinates", "convert - -o out.txt --caption x",
                      "convert - -o out.svg --dark-theme dark", "convert - -o out.html --strip 3",
                      "convert - -o out.html --replay --figures 2", "convert - -o out.html --scripted",
                      "convert - -o out.html --at 1 --first-number 3", "convert - -o out.html --problem --variations",
                      "info - --identify"});
        add(glider, {"convert - -o out.rle --animate", "convert - -o out.html --coordinates",
                     "convert - -o out.html --identify", "convert - -o out.html --player --coordinates",
                     "convert - -o out.html --crop A1:B2", "evolve - -g 1 --json --theme dark", "style - --caption x",
                     "convert - -o out/ --to html --moves 1-2"});
        add(xgid, {"convert - -o out.gnubg --home left", "convert - -o out.xml --theme dark"});
        add("```life\n" + glider + "```\n", {"embed - -o out.md --coordinates"});
    }

    void anOptionThatCannotApplyIsRefused()
    {
        QFETCH(QByteArray, input);
        const Outcome outcome = run(QTest::currentDataTag(), input);
        QVERIFY(outcome.status > 0);
        QVERIFY2(outcome.err.contains("does not apply"), outcome.err);
        QVERIFY(QDir(m_folder->path()).entryList(QDir::Files).isEmpty());
    }

    void aCropNeverReplacesItsInput()
    {
        makeFile("only.rle", glider);
        QCOMPARE(run("convert only.rle --crop 0,0,2,2 -o only.rle").status, 1);
        QCOMPARE(contentOf("only.rle"), glider);
    }

    void pandocsAttributesComeInAnyOrder()
    {
        for (const QByteArray info : {"{#one .rle}", "{.numberLines .rle}", "{.rle #one caption=\"a .b\"}", "{rle}"}) {
            const Outcome outcome = run("embed - -o -", "```" + info + '\n' + glider + "```\n");
            QVERIFY2(outcome.out.contains("<figure") && outcome.out.contains("a .b") == info.contains("a .b"), info);
        }
    }

    void aReplayDoesNotNameAHiddenPoint()
    {
        const QByteArray page = run("convert - --replay --to html -o -", "(;SZ[9]VW[aa:ci][aa:ic];B[cc];W[hh])").out;
        QVERIFY(page.contains("Black 1 at C7") && page.contains("White 2 elsewhere") && !page.contains("at H2"));
    }

    void amongMixedBoardsOneUseIsEnough()
    {
        makeFile("in/a.sgf", figures);
        makeFile("in/b.rle", glider);
        const Outcome batch = run("convert in -o out/ --to html --crop A1:E5 --strip 2");
        QCOMPARE(batch.err, "");
        QVERIFY(contentOf("out/a.html").contains("5 by 5") && contentOf("out/b.html").contains("2 successive"));
        const QByteArray post = "```life player\n" + glider + "```\n\n```sgf\n" + figures + "\n```\n";
        QCOMPARE(run("embed - -o - --coordinates --dark-theme dark", post).err, "");
        QVERIFY(run("embed - -o -", "```life moves=1-2\n" + glider + "```\n")
                    .err.contains(":1:1: error: --moves does not apply"));
    }

    void aSavedDocumentTakesTheTheme()
    {
        QVERIFY(run("convert - -o - --to sgf --theme book", figures).out.contains("SCTHEME[book]"));
        QVERIFY(run("convert - -o - --to rle --theme book", glider).out.contains("Theme=book"));
        QVERIFY(run("convert - -o - --to xgid --theme book", xgid).out.contains("Theme: book"));
        QCOMPARE(run("convert - -o - --to sgf --theme nonesuch", figures).status, 1);
    }

    void aCropAppliesToALifeNotation()
    {
        const QByteArray cropped =
            run("convert - -o - --to rle --crop 0,0,3,3", "x = 23, y = 3\nbo19b2o$2bo18b2o$3o!").out;
        QVERIFY2(cropped.endsWith("\nbo$2bo$3o!\n"), cropped);
    }

    void aReplayCountsFromTheFirstNumber()
    {
        const QByteArray page = run("convert - -o - --to html --replay --first-number 7", figures).out;
        QVERIFY(page.contains("Black 7 at C7") && page.contains("White 12 at E6"));
    }

    void newBreaksKeepTheAuthorsOwn()
    {
        makeFile("game.sgf", figures);
        QCOMPARE(run("convert game.sgf -o game.sgf --figures 50 --caption Title").err, "");
        const QByteArray saved = contentOf("game.sgf").replace("\n", "");
        QVERIFY2(saved.contains("FG[257:Opening]GN[Title]") && saved.contains("FG[1:Mistake]MN[1];W[gc];B[ee];"),
                 saved);
        QVERIFY(run("convert - -o - --to sgf --caption New", "(;SZ[5]FG[9:Old];B[ba])").out.contains("FG[9:New]"));
    }

    void aCaptionOverSeveralFiguresIsTheTitle()
    {
        const QByteArray page = run("convert - -o - --to html --caption Title", figures).out;
        QVERIFY(page.contains("<h1>Title</h1>") && page.contains(">Opening<") && page.contains(">Mistake<")
                && page.contains("Kuro"));
        QVERIFY(run("convert - -o - --to html --fragment --caption Title", figures).out.contains("<h2>Title</h2>"));
        QVERIFY(run("convert - -o - --to senseis --caption Title", figures).out.contains("Title: Mistake"));
        const QByteArray sheet = run("convert - -o - --to html --problem --caption Title", games).out;
        QVERIFY(sheet.contains("<h1>Title</h1>") && sheet.contains("Problem 2: Black to play"));
        QCOMPARE(run("convert - -o out.svg --caption Title", figures).status, 0);
        QVERIFY(contentOf("out-2.svg").contains("Title: Mistake"));
    }

    void aCollectionIsAllOfItsGames()
    {
        const QByteArray page = run("convert - -o - --to html", games).out;
        QVERIFY(page.contains("<h2>First (Black)") && page.contains("<h2>Second (Black)"));
        QVERIFY(!run("convert - -o - --to html --index 1", games).out.contains("Second"));
        QVERIFY(run("convert - -o - --to psgo", games).out.contains("\\section*{Second"));
        const QByteArray split = run("convert - -o - --to sgf --figures 2", games).out;
        QCOMPARE(run("info - --json --index 2", split).json()["diagrams"].toArray().size(), 2);

        const QByteArray two = xgid + "Caption: One\n" + xgid + "Caption: Two\n";
        QCOMPARE(run("convert - -o - --to xgid", two).out, two);
        QCOMPARE(run("convert - -o - --to html", two + "```\n" + glider + "```").out.count("<figure"), 2);
        QCOMPARE(run("convert - -o - --to html", "```\n" + two + "```\n```\n" + glider + "```").out.count("<figure"),
                 3);
    }

    void anInputIsReplacedOnlyByAllOfIt()
    {
        const QByteArray notes = "```sgf\n(;SZ[9];B[cc])\n```\nMy notes.\n";
        makeFile("notes.sgf", notes);
        QCOMPARE(run("convert notes.sgf -o notes.sgf").status, 1);
        QCOMPARE(contentOf("notes.sgf"), notes);
        makeFile("games.sgf", games + "(;GM[2];B[dc])");
        QCOMPARE(run("convert games.sgf -o games.sgf --figures 2").status, 0);
        QVERIFY(contentOf("games.sgf").endsWith("(;GM[2];B[dc])\n"));
    }

    void aSharedSheetOnlyGains()
    {
        QCOMPARE(run("convert sample:joseki -o a.html --stylesheet boards.css").status, 0);
        const QByteArray first = contentOf("boards.css") + ".mine { color: red }";
        makeFile("boards.css", first);
        QCOMPARE(run("convert sample:blitz -o b.html --stylesheet boards.css").status, 0);
        const QByteArray second = contentOf("boards.css");
        QVERIFY(second.startsWith(first) && second.size() > first.size() + 1000);
        QCOMPARE(run("convert sample:joseki -o a.html --stylesheet boards.css").status, 0);
        QCOMPARE(contentOf("boards.css"), second);
    }

    void theMemoryCapLimitsIdentifyAndAppliesOnlyToLife()
    {
        QByteArray blocks = "x = 0, y = 0\n";
        for (int i = 0; i < 3000; ++i)
            blocks += "2o$2o200$";
        const auto type = [&](const QString &options) {
            return run("info - --json --identify " + options, blocks + '!')
                .json()["behaviour"]
                .toObject()
                .value("type");
        };
        QCOMPARE(type(""), "still life");
        QCOMPARE(type("--memory 1"), "unknown");
        QCOMPARE(run("evolve sample:crab -g 4 --memory 100").err, "");
        QVERIFY(run("info sample:joseki --memory 1").err.contains("--memory does not apply"));
        QVERIFY(run("convert sample:crab -o a.rle --memory 1").err.contains("--memory does not apply"));
    }

    void aNumberedOutputNeverReplacesTheInput()
    {
        const QByteArray post = "[code]x = 3, y = 1\n3o![/code]\n[code]x = 2, y = 2\n2o$2o![/code]\n";
        makeFile("post-1.txt", post);
        QVERIFY(run("convert post-1.txt --to cells -o post.txt").err.contains("would replace the input"));
        QCOMPARE(contentOf("post-1.txt"), post);
    }

    void wordsAloneTellOfTheMovesThatAreOnlyNoted()
    {
        for (const char *format : {"text", "svg"}) {
            const QByteArray out =
                run(QString("convert - -o - --to ") + format, "(;SZ[9];B[aa];W[ba];B[];W[ab];B[ff];W[aa])").out;
            QVERIFY2(out.contains("5 black F4. Notes: 3 passes; 6 at 1."), out);
        }
    }

    void aCroppedPatternIsNotSaidToBehaveAsItsPartWould()
    {
        for (const char *command : {"convert - -o - --to text", "convert - -o - --to svg", "info -"}) {
            QVERIFY(run(command, "bo$2bo$3o!").out.contains("Spaceship"));
            const QByteArray out = run(command + QString(" --crop 0,0,3,2"), "bo$2bo$3o!").out;
            QVERIFY2(out.contains("plane. Generation 0: 2 live cells"), out);
        }
    }

    void replaysOfTheSameMovesShareNoName()
    {
        QSet<QString> names;
        const QString command = "convert - -o - --to html --replay --fragment ";
        for (const auto &[options, root] :
             {std::pair{"", ""}, {"", "C[Words]"}, {"", "PB[Kuro]"}, {"", "AB[aa]"}, {"--theme book", ""}}) {
            const QString page = run(command + options, "(;SZ[9]" + QByteArray(root) + ";B[cc])").out;
            names.insert(QRegularExpression("radio name=(\\S+)").match(page).captured(1));
        }
        QCOMPARE(names.size(), 5);
    }

    void everySpellingOfAFenceIsDrawn()
    {
        for (const char *info : {" {.sgf moves=1-1}", "sgf{moves=1-1}", "sgf,moves=1-1", "sgf:game.sgf moves=1-1",
                                 "SGF {moves=\"1-1\", crop=none}", "{sgf, moves=1-1,crop=none}"}) {
            const Outcome outcome = run("embed - -o -", "```" + QByteArray(info) + "\n(;SZ[9];B[cc];W[gg])\n```\n");
            QVERIFY2(outcome.out.contains("Moves: 1 black C7."), info + outcome.err);
        }
        QVERIFY(run("embed - -o -", "```rle crop=0,0,3,3\n" + glider + "```\n").out.contains("Life pattern"));
    }

    void embedWritesNothingUnderAFalseName()
    {
        for (const QString name : {"out.pdf", "out.html", "out.png"}) {
            QCOMPARE(run("embed - -o " + name, "# Post\n").status, 1);
            QVERIFY(!QFileInfo::exists(m_folder->filePath(name)));
        }
    }

    void endlessNestingIsRefused()
    {
        QVERIFY(
            run("embed - -o -", QByteArray("- ").repeated(1000) + "a\n").err.contains(":1:1: error: lists and quotes"));
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "OptionsTest.moc"
