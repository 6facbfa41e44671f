#include "app/editor/Jobs.h"
#include "app/editor/PublishPreview.h"
#include "app/paint/GuiPainter.h"
#include "app/shell/Recovery.h"
#include "core/catalog/Catalog.h"
#include "core/jobs/Job.h"
#include "tests/support/Reading.h"
#include "tests/support/WindowTest.h"

#include <QApplication>
#include <QDirIterator>
#include <QLabel>
#include <QProcess>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace stonecell;

class SafetyTest : public test::WindowTest
{
    Q_OBJECT

    static constexpr int patience = 30'000; // for a process that starts under sanitizers

    Document &document() const { return workspace().currentEditor()->document(); }
    void placeStone() { QTest::mouseClick(find<QWidget>("board"), Qt::LeftButton); }

    QStringList copies() const
    {
        QStringList paths;
        for (QDirIterator walk(path("data"), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext();)
            paths.append(walk.next());
        return paths;
    }

    /// The real program, with an unsaved document.
    static void startWith(QProcess &process, const QByteArray &text)
    {
        process.start(QCoreApplication::applicationDirPath() + "/../stonecell", {"-"});
        process.write(text);
        process.closeWriteChannel();
        QVERIFY(process.waitForStarted());
    }

    static void kill(QProcess &process)
    {
        process.kill();
        QVERIFY(process.waitForFinished());
    }

private slots:
    void aKilledProcessLeavesItsWorkAndALivingOneKeepsIt()
    {
        QProcess first;
        QProcess second;
        startWith(first, "(;SZ[9]AB[cc]C[unsaved])");
        startWith(second, "x = 3, y = 1\n3o!");
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 2, patience);
        window().recovery().offerAbandoned();
        QCOMPARE(workspace().count(), 0);

        kill(first);
        willAnswer("Cancel");
        window().recovery().offerAbandoned();
        QCOMPARE(copies().size(), 2);
        willAnswer("Recover");
        window().recovery().offerAbandoned();
        QCOMPARE(workspace().count(), 1);
        QVERIFY(document().isModified());
        QCOMPARE(copies().size(), 2);
        willChooseFile(path("kept.sgf"));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf("kept.sgf").contains("AB[cc]C[unsaved]"));
        QTRY_COMPARE(copies().size(), 1);

        kill(second);
        willAnswer("Discard");
        window().recovery().offerAbandoned();
        QCOMPARE(copies(), QStringList());
    }

    void aRecoveredDocumentKnowsItsFile()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        placeStone();
        QTRY_COMPARE(copies().size(), 1);
        restart();
        willAnswer("Recover");
        window().recovery().offerAbandoned();
        QCOMPARE(contentOf("game.sgf"), "(;SZ[9])");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf("game.sgf").contains("AB[ee]"));
    }

    void closingOnPurposeLeavesNothing()
    {
        click("new-go");
        placeStone();
        QTRY_COMPARE(copies().size(), 1);
        willAnswer("Discard");
        QVERIFY(window().close());
        restart();
        QVERIFY(QDir(path("data/stonecell/recovery")).isEmpty());
    }

    void aDamagedCopyIsKept()
    {
        QVERIFY(QDir().mkpath(path("data/stonecell/recovery/old")));
        makeFile("data/stonecell/recovery/old/1.recovery", "{\"stonecellRecovery\":99}\n(;)");
        willAnswer("Recover");
        window().recovery().offerAbandoned();
        QVERIFY(takeError().contains("1.recovery: error"));
        QCOMPARE(copies().size(), 1);
    }

    void aFileThatChangedOnDiskKeepsBothVersions()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        placeStone();
        makeFile("game.sgf", "(;SZ[7])");
        willAnswer("Cancel");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf("game.sgf"), "(;SZ[7])");
        willAnswer("Keep both");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf("game.sgf").contains("AB[ee]"));
        QCOMPARE(contentOf("game (other version).sgf"), "(;SZ[7])");

        makeFile("game.sgf", "(;SZ[5])");
        press(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(workspace().count() == 1 && document().content()->descriptions({}, {})->first().contains("5 by 5"));
    }

    void aFullDiskLosesNeitherVersion()
    {
#ifdef Q_OS_UNIX
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        placeStone();
        {
            // A limit on the size of files fails a write halfway, as a full disk does.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{12, usual.rlim_max};
            const auto restore = qScopeGuard([&usual] { setrlimit(RLIMIT_FSIZE, &usual); });
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            press(Qt::Key_S, Qt::ControlModifier);
        }
        QVERIFY(takeError().contains("was not saved"));
        QVERIFY(document().isModified());
        QCOMPARE(contentOf("game.sgf"), "(;SZ[9])");
#else
        QSKIP("It needs setrlimit().");
#endif
    }

    void aSlowJobShowsItsProgressAndCanBeCancelled()
    {
        const auto hasEnded = std::make_shared<std::atomic<bool>>(false);
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget());
                dialog && dialog->value() == 500)
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        watch.start(10);
        QVERIFY(!waitFor(&window(), "Working", [hasEnded](const Job &job) {
            while (job.advance(1, 2))
                QTest::qSleep(1);
            *hasEnded = true;
        }));
        QTRY_VERIFY(*hasEnded);
    }

    void anAbandonedPreviewIsNeverShown()
    {
        const test::Input input("(;SZ[9];B[aa];W[bb])");
        QVERIFY(input.reading.content);
        PublishPreview preview;
        QSignalSpy shown(&preview, &PublishPreview::shown);
        preview.request(input.in("html"));
        preview.abandon();
        preview.request(input.in("pdf"));
        QTRY_VERIFY(preview.findChild<QLabel *>("publishSummary")->text().startsWith("One page"));
        QCOMPARE(shown.size(), 1);
    }

    void exportsStopWhenCancelled()
    {
        const QList<std::array<const char *, 3>> exports{{"x = 3, y = 1\n3o!", "html", "animate"},
                                                         {"x = 3, y = 1\n3o!", "gif", "animate"},
                                                         {"(;SZ[9];B[aa];W[bb])", "html", "replay"},
                                                         {"(;SZ[9];B[aa];W[bb])", "pdf", "coordinates"}};
        for (const auto &[text, format, flag] : exports) {
            const Job job = Job::watched();
            Warnings warnings;
            const Exportable board = test::Input(text, test::with(flag, {})).in(format);
            QVERIFY2(exportBoards({board}, {&guiPainter()}, warnings, job), flag);
            job.cancel();
            QVERIFY2(!exportBoards({board}, {&guiPainter()}, warnings, job), flag);
        }
    }

    void theRunBehindALifePageStopsWhenCancelled()
    {
        const test::Input acorn("bo$3bo$2o2b3o!", test::with("frames", "200"));
        Warnings warnings;
        int polls = 0;
        QVERIFY(!acorn.content().page(acorn.options(), warnings, Job().until([&polls] { return ++polls > 5; })));
        QVERIFY(polls < 20);
    }

    void readersStopWhenCancelled()
    {
        for (const char *text : {"(;SZ[9];B[aa];W[bb])", "x = 3, y = 2\n3o$3o!", "[M2]\n.*$\n4 1 0 0 0\n"}) {
            const Job job = Job::watched();
            Warnings warnings;
            QVERIFY(readContent(text, {}, warnings, job));
            job.cancel();
            QVERIFY2(!readContent(text, {}, warnings, job), text);
        }
    }
};

QTEST_MAIN(SafetyTest)
#include "SafetyTest.moc"
