#include "tests/support/ProgramTest.h"

#include <QDirIterator>
#include <QTest>

using namespace stonecell;

class BatchTest : public test::ProgramTest
{
    Q_OBJECT

    QMap<QString, QByteArray> filesIn(const QString &name) const
    {
        QMap<QString, QByteArray> files;
        const QDir folder(m_folder->filePath(name));
        for (QDirIterator walk(folder.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            const QString path = walk.next();
            files.insert(folder.relativeFilePath(path), *readFile(path));
        }
        return files;
    }

    void makeArchive() const
    {
        for (int size = 2; size < 20; ++size)
            makeFile(QString("in/%1/game.sgf").arg(size), "(;SZ[" + QByteArray::number(size) + "];B[aa]C[Hi];W[bb])");
        makeFile("in/blinker.rle", "3o!");
        makeFile("in/bad.sgf", "(;B[zz])");
        makeFile("in/notes.txt", "Not a board");
    }

private slots:
    void aFolderKeepsItsShapeAndABadFileStopsNothing()
    {
        makeArchive();
        const Outcome outcome = run("convert in -o in/out/ --to sgf");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.startsWith("in/bad.sgf:1:") && outcome.err.contains("\nin/blinker.rle: error")
                     && outcome.err.count('\n') == 2,
                 outcome.err);
        QVERIFY(contentOf("in/out/19/game.sgf").contains("SZ[19]"));
        QCOMPARE(run("convert in -o in/out/ --to sgf").err, outcome.err);
        QCOMPARE(filesIn("in/out").size(), 18);
    }

    void aFileThatCannotBeOpenedIsNotPassedOver()
    {
        makeFile("in/good.sgf", "(;SZ[9])");
        QVERIFY(QFile::link("nowhere", m_folder->filePath("in/link.sgf")));
        const Outcome outcome = run("convert in -o out/ --to svg");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.startsWith("in/link.sgf: error"), outcome.err);
        QCOMPARE(filesIn("out").keys(), QStringList{"good.svg"});
    }

    void anyNumberOfThreadsGivesTheSameBytes_data()
    {
        QTest::addColumn<QString>("options");
        for (const char *options : {"html --stylesheet %1/boards.css", "svg --theme wood", "png", "pdf"})
            QTest::newRow(options) << QString("convert in -o %1/ --threads %2 --to ") + options;
    }

    void anyNumberOfThreadsGivesTheSameBytes()
    {
        QFETCH(QString, options);
        makeArchive();
        QCOMPARE(run(options.arg("one", "1")).err, run(options.arg("many", "7")).err);
        QCOMPARE_GE(filesIn("one").size(), 19);
        QVERIFY(filesIn("one") == filesIn("many"));
        QVERIFY(!contentOf("one/blinker.pdf").contains("CreationDate"));
    }

    void noOutputTakesThePlaceOfAnotherOrOfAnInput()
    {
        makeFile("game.sgf", "(;SZ[5];B[aa];W[bb])");
        makeFile("game-2.sgf", "(;SZ[7])");
        QVERIFY(run("convert game.sgf game-2.sgf -o out/ --to svg --figures 1")
                    .err.startsWith("game-2.sgf: error: its output would overwrite"));
        QVERIFY(contentOf("out/game-2.svg").contains("5 by 5"));

        makeFile("game.txt", "$$ | X .\n$$ +----");
        QVERIFY(run("convert game.txt game.sgf -o ./ --to sgf").err.contains("which is another input"));
        QVERIFY(contentOf("game.sgf").contains("SZ[5]"));
    }

    void pagesLinkToOneSheetThatDoesNotGrowWithThem()
    {
        for (const char *name : {"in/a.sgf", "in/deep/b.sgf"})
            makeFile(name, "(;SZ[9];B[aa])");
        QCOMPARE(run("convert in -o site/ --to html --stylesheet \"site/all boards.css\"").err, "");
        QVERIFY(contentOf("site/deep/b.html").contains("<link rel=\"stylesheet\" href=\"../all%20boards.css\">"));
        QVERIFY(!contentOf("site/a.html").contains("<style"));
        QCOMPARE(run("convert in/a.sgf -o a.html --stylesheet one.css").err, "");
        QCOMPARE(contentOf("one.css"), contentOf("site/all boards.css"));
        QCOMPARE(run("convert in/a.sgf -o a.html --stylesheet in/a.sgf").status, 2);
    }
};

QTEST_GUILESS_MAIN(BatchTest)
#include "BatchTest.moc"
