#include "app/shell/Recovery.h"
#include "tests/app/post/PostWindowTest.h"

#include <QDirIterator>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QStringEncoder>
#include <QTabBar>

using namespace stonecell;

namespace {

QByteArray postOf(int diagrams)
{
    QByteArray post = "# A post\n\n";
    for (int i = 1; i <= diagrams; ++i)
        post += QString("Paragraph %1.\n\n```sgf caption=\"Board %1\"\n(;SZ[9];B[ee])\n```\n\n").arg(i).toUtf8();
    return post + "The end.\n";
}

QByteArray inUtf16(const QString &text)
{
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
}

} // namespace

class PostEditorTest : public test::PostWindowTest
{
    Q_OBJECT

private slots:
    void savingChangesOnlyWhatWasTyped_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &after) {
            QTest::newRow(name) << before << after;
        };
        row("no last line end", "a\nb", "aX\nY\nb");
        row("mark and CRLF", "\xef\xbb\xbfq\r\nb\r\n", "\xef\xbb\xbfqX\r\nY\r\nb\r\n");
        row("mixed ends", "a\r\nb\nc\rd\r\n", "aX\r\nY\r\nb\nc\rd\r\n");
        row("CR", "a\rb\r", "aX\rY\rb\r");
        const QByteArray odd = QStringView(u"\u00a0 \u2029 \ufdd0 \ufffc \t  \U0001f600").toUtf8();
        row("odd characters", odd + "\n\xe2\x80\xa8z", odd + "X\nY\n\xe2\x80\xa8z");
        row("damaged", "\xef\xbb\xbfq\nb\xff\n", "\xef\xbb\xbfqX\nY\nb\xff\n");
        row("UTF-16", inUtf16("é\r\nb"), inUtf16("éX\r\nY\r\nb"));
        const QByteArray western = "Le caf\xe9 de la gare est ferm\xe9 pour l'\xe9t\xe9, d\xe9j\xe0";
        row("windows-1252", western + "\nb\n", western + "X\nY\nb\n");
    }

    void savingChangesOnlyWhatWasTyped()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        open(before);
        QVERIFY(!document().isModified());
        save();
        QCOMPARE(contentOf("post.md"), before);
        press(Qt::Key_End);
        type("X");
        press(Qt::Key_Return, Qt::ShiftModifier);
        type("Y");
        save();
        QCOMPARE(contentOf("post.md"), after);
        undo();
        undo();
        save();
        QCOMPARE(contentOf("post.md"), before);
    }

    void anyEditsKeepTextAndViewAlikeAndUndoToTheSameBytes()
    {
        const QByteArray bytes = "a\r\nb\rc\n\r\n\rd\xc2\xa0\xe2\x80\xa9\n```sgf\r(;)\n```\r\ne\rf\ng";
        open(bytes);
        QRandomGenerator random(5);
        const QList keys{Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Return, Qt::Key_X, Qt::Key_Return, Qt::Key_Y};
        for (int step = 0; step < 300; ++step) {
            const qsizetype at = view().offsetOf(random.bounded(view().shownText().size() + 1));
            view().select({at, at});
            press(keys[random.bounded(keys.size())]);
            const QString lines = QString(text()).replace("\r\n", "\n").replace('\r', '\n');
            QCOMPARE(view().document()->toRawText().replace(QChar::ParagraphSeparator, '\n'),
                     QString(lines).replace(QChar::ParagraphSeparator, u'¶'));
        }
        document().undoStack().setIndex(0);
        QCOMPARE(text().toUtf8(), bytes);
    }

    void aCharacterBeyondTheEncodingAsksFirst()
    {
        open("Le caf\xe9 de la gare est ferm\xe9 pour l'\xe9t\xe9\n");
        paste("囲碁 ");
        willAnswer("Overwrite");
        save();
        QCOMPARE(contentOf("post.md"), QString("囲碁 Le café de la gare est fermé pour l'été\n").toUtf8());
    }

    void anotherProgramsVersionIsKept()
    {
        open("mine\n");
        type("all ");
        makeFile("post.md", "theirs\n");
        willAnswer("Keep both");
        save();
        QCOMPARE(contentOf("post.md"), "all mine\n");
        QCOMPARE(contentOf("post (other version).md"), "theirs\n");
    }

    void aRecoveredPostSavesInItsOwnBytes()
    {
        open(inUtf16("é\r\n"));
        type("new ");
        QTRY_VERIFY(QDirIterator(path("data"), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
        restart();
        willAnswer("Recover");
        window().recovery().offerAbandoned();
        QCOMPARE(text(), "new é\r\n");
        save();
        QCOMPARE(contentOf("post.md"), inUtf16("new é\r\n"));
    }

    void thePageShowsEveryKindOfText()
    {
        open("---\ntitle: Ladders\nauthor: Ann\n---\n*One* <b>two</b> [](#x) `go:black 1`\n\n"
             "| a | b |\n|-|-|\n| cell | c |\n\n> - quoted\n\n```sgf name=x\n(;SZ[5];B[cc]C[Remark])\n```\n");
        for (const char *words : {"Ladders", "Ann", "One <b>two</b> Dia. 1 \ufffc", "cell", "quoted", "Remark"})
            QVERIFY2(page().shownText().contains(words), qPrintable(page().shownText()));
        const QImage board = page().viewport()->grab(page().areaOf(0)).toImage();
        QVERIFY(qGray(board.pixel(board.rect().center() + QPoint(7, 0))) < 110);
    }

    void anErrorIsMarkedAtItsLineAndTheRestDraws()
    {
        open("```sgf moves=x\n(;SZ[9])\n```\n\n```life\n3o!\n```\n\nSee [](#none).\n");
        QCOMPARE(view().marks().size(), 2);
        QCOMPARE(view().marks()[0].fault.location.line, 1);
        QCOMPARE(view().marks()[1].fault.location.line, 9);
        QVERIFY(page().shownText().contains("Dia. 2"));
        auto *faults = find<QListWidget>("postFaults");
        QTest::mouseClick(faults->viewport(), Qt::LeftButton, {}, faults->visualItemRect(faults->item(1)).center());
        QCOMPARE(view().caretLine(), 9);
    }

    void onlyWhatChangedIsDrawnAgain()
    {
        open(postOf(30));
        QCOMPARE(renderer().drawCount(), 30);
        paste("(;SZ[5];B[aa])");
        type("Words");
        awaitPage();
        QCOMPARE(renderer().drawCount(), 31);
        QVERIFY(page().shownText().contains("Dia. 2: Board 1"));
    }

    void textAndPageFollowEachOther()
    {
        open(postOf(40));
        press(Qt::Key_End, Qt::ControlModifier);
        awaitPage();
        QVERIFY(!page().areaOf(39).isEmpty());
        view().verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
        QCOMPARE(page().verticalScrollBar()->value(), 0);
        page().verticalScrollBar()->setValue(page().verticalScrollBar()->maximum() / 2);
        const int middle = page().viewport()->height() / 2;
        QVERIFY(view().lineAt(middle) > 80);
        QVERIFY(std::abs(view().lineAt(middle) - page().lineAt(middle)) < 6);
    }

    void aLinkedDiagramFollowsItsFile()
    {
        open("```sgf file=games/one.sgf\n```\n");
        QCOMPARE(view().marks().size(), 1);
        QVERIFY(QDir(path(".")).mkdir("games"));
        for (const QByteArray comment : {"First", "Second one"}) {
            makeFile("games/one.sgf", "(;SZ[9];B[ee]C[" + comment + "])");
            QTRY_VERIFY(page().shownText().contains(comment));
        }
        QVERIFY(!document().isModified());
    }

    void findAndReplace()
    {
        open("Ko\r\nko and ko\r\n");
        press(Qt::Key_H, Qt::ControlModifier);
        type("ko");
        QCOMPARE(find<QLabel>("findCount")->text(), "1 of 3");
        press(Qt::Key_Return);
        press(Qt::Key_Tab);
        type("koko");
        press(Qt::Key_Return);
        QCOMPARE(text(), "Ko\r\nkoko and ko\r\n");
        click("matchCase");
        click("replaceAll");
        QCOMPARE(text(), "Ko\r\nkokokoko and koko\r\n");
        press(Qt::Key_Escape);
        QVERIFY(view().hasFocus() && !find<QLabel>("findCount")->isVisible());
        undo();
        QCOMPARE(text(), "Ko\r\nkoko and ko\r\n");
    }

    void commandsWriteMarkdown()
    {
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        type("Ko");
        press(Qt::Key_A, Qt::ControlModifier);
        trigger("bold");
        trigger("italic");
        trigger("bold");
        trigger("heading");
        willAccept();
        trigger("insertStone");
        trigger("editTitle");
        document().setLanguage("de");
        QCOMPARE(text(), "---\nlang: \"de\"\ntitle: \"Title\"\nauthor: \"\"\n---\n\n# *Ko*`go:black`");
    }

    void exportIsInTheFileMenu_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("html") << "html" << QByteArray("<!doctype");
        QTest::newRow("pdf") << "pdf" << QByteArray("%pdf");
        QTest::newRow("epub") << "epub" << QByteArray("pk");
    }

    void exportIsInTheFileMenu()
    {
        QFETCH(QString, format);
        QFETCH(QByteArray, start);
        click("lesson");
        awaitPage();
        QVERIFY(view().marks().isEmpty());
        auto *menu = find<QMenu>("export");
        emit menu->aboutToShow();
        willChooseFile(path("out." + format));
        const QList<QAction *> actions = menu->actions();
        (*std::ranges::find(actions, QVariant(format), &QAction::data))->trigger();
        QCOMPARE(contentOf("out." + format).left(start.size()).toLower(), start);
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("publishSummary")->text().contains("diagrams"), 60'000);
    }

    void aPostIsPrinted()
    {
        open(postOf(1));
        trigger("print");
        QTRY_COMPARE(find<QLabel>("printSummary")->text(), "One page");
    }

    void aDozenTabsKeepTheirNames()
    {
        for (int i = 0; i < 12; ++i)
            workspace().open(makeFile(QString("chapter-%1.md").arg(i), "Words\n"));
        QCoreApplication::processEvents();
        const QTabBar *bar = workspace().tabBar();
        for (int i = 0; i < 12; ++i)
            QVERIFY(bar->tabRect(i).width() > bar->fontMetrics().horizontalAdvance(bar->tabText(i)) + 50);
        QMenu *all = find<QWidget>("allTabs")->findChild<QMenu *>();
        emit all->aboutToShow();
        all->actions()[3]->trigger();
        QCOMPARE(document().origin().name, "chapter-3.md");
    }
};

QTEST_MAIN(PostEditorTest)
#include "PostEditorTest.moc"
