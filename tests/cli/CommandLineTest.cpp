#include "tests/support/ProgramTest.h"

#include <QJsonArray>
#include <QTest>

#include <csignal>

using namespace stonecell;

class CommandLineTest : public test::ProgramTest
{
    Q_OBJECT

private slots:
    void theExampleInEachHelpWorks()
    {
        makeFile("post.md", "```life\n3o!\n```\n");
        makeFile("site/index.md", {});
        const QByteArray overview = run("--help").out;
        for (const char *command : {"convert", "info", "evolve", "style", "embed", "formats", "themes", "samples"}) {
            QVERIFY(overview.contains(command));
            const QString example = QString(run(command + QString(" --help")).out).section("Example:\n  stonecell ", 1);
            QVERIFY(example.startsWith(command));
            const Outcome outcome = run(example);
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.status, 0);
        }
    }

    void everySampleConvertsToEveryCommonFormat()
    {
        QString inputs;
        QStringList rows = QString(run("samples").out).trimmed().split('\n').sliced(1);
        QVERIFY(rows.takeLast().startsWith("lesson ")); // A post has its own formats, and its own test.
        for (const QString &row : rows)
            inputs += " sample:" + row.section(' ', 0, 0);
        for (const char *format : {"html", "text"})
            QCOMPARE(run("convert -o out/ --to " + (format + inputs)).err, "");
        for (const char *format : {"svg", "png"}) {
            QCOMPARE(run("convert -o out/ --to " + (format + inputs)).err,
                     "sample:analysed-roll: warning: a picture has no place for the analysis; html and pdf have\n");
        }
        QCOMPARE(rows.size(), 13);
        QCOMPARE(QDir(m_folder->filePath("out")).entryList(QDir::Files).size(), 4 * rows.size());
        QVERIFY(contentOf("out/crab.png").startsWith("\x89PNG"));
    }

    void infoGivesTheDocumentedFieldsForGo()
    {
        QCOMPARE(run("info - --json", "(;SZ[9]PB[B]KM[6.5];B[cc]C[hi];W[dd]LB[ee:a]TR[ff])").json(),
                 QJsonDocument::fromJson(R"({
            "kind": "go", "format": "sgf", "encoding": "UTF-8", "count": 1, "players": {"black": "B", "white": ""},
            "komi": 6.5, "moves": 2, "comments": ["hi"],
            "diagrams": [{"columns": 9, "rows": 9, "edges": ["top", "right", "bottom", "left"], "black": ["C7"],
                "white": ["D6"], "numbers": {"C7": 1, "D6": 2}, "labels": {"E5": "a"}, "marks": {"F4": "triangle"},
                "notes": [], "caption": "",
                "description": "Go board, 9 by 9. Moves: 1 black C7; 2 white D6. Marks: letter a at E5; triangle at F4."}]
        })")
                     .object());
    }

    void evolveCountsOnFromTheFilesGeneration()
    {
        const QJsonObject facts = run("evolve - -g 2^3 --json -o out.rle", "#CXRLE Pos=0,0 Gen=5\nbo$2bo$3o!").json();
        QCOMPARE(facts["generation"], "13");
        QCOMPARE(facts["population"], "5");
        QCOMPARE(facts["bounds"], QJsonObject({{"x", "2"}, {"y", "2"}, {"width", "3"}, {"height", "3"}}));
        QCOMPARE(contentOf("out.rle"), "#CXRLE Pos=2,2 Gen=13\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        QVERIFY(run("evolve - -g 1 --json", "o!").json()["bounds"].isNull());
    }

    void evolveWritesGzippedMacrocellFarBeyond64Bits()
    {
        QCOMPARE(run("evolve - -g 10^30 -o far.mc.gz", "bo$2bo$3o!").status, 0);
        QVERIFY(contentOf("far.mc.gz").startsWith("\x1f\x8b"));
        QCOMPARE(run("info far.mc.gz --json").json()["bounds"].toObject()["x"], "25" + QString(28, '0'));
    }

    /// Such a file is mapped, and if it fills its last page, nothing follows its last byte.
    void aLargeFileIsReadToItsVeryEnd()
    {
        const QByteArray rows = (QByteArray("bo").repeated(31) + "$\n").repeated(1 << 16);
        const QByteArray whole = rows.chopped(2) + "o!";
        makeFile("large.rle", whole);
        const QByteArray facts = run("info large.rle --json").out;
        QVERIFY2(facts.contains(QByteArray::number((31 << 16) + 1)), facts);
        QCOMPARE(facts, run("info - --json", whole).out);
        makeFile("large.rle", rows.chopped(2) + "12");
        QVERIFY(run("info large.rle").err.contains("cut short"));
    }

    void controlCWritesTheLastCompleteGeneration()
    {
        QProcess process;
        process.start(program(), {"evolve", "sample:glider-gun", "--rule", "Seeds", "-g", "10^15"});
        // Once it has worked for a while, it is past starting up.
        const auto hasWorked = [&] {
            const QByteArray stat = readFile(QString("/proc/%1/stat").arg(process.processId())).value_or(QByteArray());
            return stat.split(' ').value(13).toInt() >= 10;
        };
        if (!QFileInfo::exists("/proc/self/stat"))
            QSKIP("there is no /proc to tell when the run has begun");
        QTRY_VERIFY(hasWorked());
        kill(pid_t(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        const QByteArray generation = process.readAllStandardError().trimmed().split(' ').last();
        QVERIFY(generation.toLongLong() > 0);
        QCOMPARE(process.readAllStandardOutput(), run("evolve sample:glider-gun --rule Seeds -g " + generation).out);
    }

    void severalFiguresBecomeNumberedFiles()
    {
        QCOMPARE(run("convert sample:ear-reddening --figures 200 -o game.svg").status, 0);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList({"game-1.svg", "game-2.svg"}));
    }

    void badInputIsLocatedAndLeavesTheOutputAlone()
    {
        QVERIFY(writeFile(m_folder->filePath("bad.rle"), "x = 1, y = 1\no?!")
                && writeFile(m_folder->filePath("out.html"), "old"));
        const Outcome outcome = run("convert bad.rle -o out.html");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.err.startsWith("bad.rle:2:2: error: "));
        QCOMPARE(contentOf("out.html"), "old");
    }

    void anInputIsNeverReplacedWithLess()
    {
        const QByteArray record = "(;C[kept];B[aa])(;B[bb])";
        QVERIFY(writeFile(m_folder->filePath("game.sgf"), record));
        for (const char *options : {"--index 2", "--moves 1-1", "--to text", "--caption New"}) {
            QCOMPARE(run(QString("convert game.sgf -o game.sgf ") + options).status, 1);
            QCOMPARE(contentOf("game.sgf"), record);
        }
        QCOMPARE(run("convert game.sgf -o game.sgf --crop A1:C3").status, 0);
        QVERIFY(contentOf("game.sgf").contains("C[kept]VW[aq:cs]") && contentOf("game.sgf").contains("B[bb]"));
    }

    void aBadInputDoesNotStopTheRest()
    {
        const Outcome outcome = run("convert missing.sgf sample:joseki sample:joseki -o site/ --to html");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.err.startsWith("missing.sgf: error: ") && outcome.err.contains("would overwrite"));
        QVERIFY(contentOf("site/joseki.html").startsWith("<!DOCTYPE html>"));
    }

    void failuresHaveTheirStatus_data()
    {
        QTest::addColumn<int>("status");
        for (const char *usage :
             {"convert", "convert sample:crab", "convert sample:crab -o x.doc", "convert --nonesuch", "covert x",
              "info sample:joseki --at 1 --moves 2-3", "info sample:joseki --moves x", "evolve sample:crab",
              "evolve sample:crab -g 2^9999", "convert sample:crab sample:crab -o x.svg",
              "convert sample:crab -o x.png --cell-size 100000"})
            QTest::newRow(usage) << 2;
        for (const char *input :
             {"info sample:nonesuch", "info sample:joseki --at 99", "info sample:joseki --index 2",
              "evolve sample:joseki -g 1", "convert sample:crab -o x.sgf", "convert sample:crab -o no/x.svg",
              "convert sample:crab -o x.svg --theme nonesuch", "sample:crab"})
            QTest::newRow(input) << 1;
    }

    void failuresHaveTheirStatus()
    {
        const Outcome outcome = run(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        QVERIFY(outcome.err.contains(": error: ") && outcome.out.isEmpty());
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
