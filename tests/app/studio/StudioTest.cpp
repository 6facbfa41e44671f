#include "app/editor/ThemeLibrary.h"
#include "app/studio/ThemeStudio.h"
#include "core/io/Files.h"
#include "tests/support/WindowTest.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace stonecell;

class StudioTest : public test::WindowTest
{
    Q_OBJECT

    Editor &editor() const { return *workspace().currentEditor(); }
    QPlainTextEdit *sheet() const { return find<QPlainTextEdit>("sheet"); }

    bool boardShows(QRgb color) const
    {
        const QImage image = editor().board().grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
        return std::count(pixels, pixels + image.width() * image.height(), 0xff000000 | color) > 100;
    }

    void openStudioOn(const QString &source)
    {
        workspace().open(source);
        press(Qt::Key_T, Qt::ControlModifier);
    }

    void duplicate()
    {
        willAccept();
        click("duplicateTheme");
    }

    void append(const QString &text)
    {
        sheet()->moveCursor(QTextCursor::End);
        QTest::keyClicks(sheet(), text);
    }

private slots:
    void theGalleryChoosesTheDocumentsTheme()
    {
        openStudioOn("sample:blitz");
        auto *gallery = find<QListWidget>("themeGallery");
        QCOMPARE(gallery->count(), 5);
        const QListWidgetItem *dark = gallery->findItems("dark", Qt::MatchExactly).first();
        QVERIFY(!dark->icon().isNull());
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, gallery->visualItemRect(dark).center());
        QCOMPARE(editor().document().themeName(), "dark");
        QVERIFY(boardShows(0x1b1e24));
        editor().document().undoStack().undo();
        QCOMPARE(gallery->currentItem()->text(), "classic");
    }

    void typingInADuplicateRestylesEveryKindOfBoard_data()
    {
        QTest::addColumn<QString>("sample");
        for (const char *name : {"joseki", "crab", "blitz"})
            QTest::newRow(name) << "sample:" + QString(name);
    }

    void typingInADuplicateRestylesEveryKindOfBoard()
    {
        QFETCH(QString, sample);
        openStudioOn(sample);
        QVERIFY(sheet()->isReadOnly());
        duplicate();
        QCOMPARE(editor().document().themeName(), "my-classic");
        append("board { background: #123456 }");
        QTRY_VERIFY(boardShows(0x123456));
        QVERIFY(contentOf("config/stonecell/themes/my-classic.css").endsWith("#123456 }"));
    }

    void aMistakeIsLocatedAndTheBoardKeepsItsLook()
    {
        openStudioOn("sample:joseki");
        duplicate();
        append("board { background: #123456 }");
        QTRY_VERIFY(boardShows(0x123456));
        append(" stone { colour: red }");
        auto *problems = find<QListWidget>("sheetProblems");
        QTRY_COMPARE(problems->count(), 1);
        QVERIFY(problems->item(0)->text().startsWith(QString("Line %1, column 39").arg(sheet()->blockCount())));
        QVERIFY(boardShows(0x123456));
    }

    void anOutsideEditReloadsAndCanBeUndone()
    {
        openStudioOn("sample:joseki");
        duplicate();
        for (const QRgb color : {0x654321, 0x335577}) {
            const QByteArray text = "board { background: #" + QByteArray::number(color, 16) + " }";
            makeFile("config/stonecell/themes/my-classic.css", text);
            QTRY_VERIFY(boardShows(color));
            QCOMPARE(sheet()->toPlainText(), text);
        }
        editor().document().setThemeName("book");
        editor().document().setThemeName("my-classic");
        sheet()->undo();
        QTRY_VERIFY(boardShows(0x654321));
    }

    void aDuplicateOfWoodBringsItsGrain()
    {
        QVERIFY(ThemeLibrary::instance().duplicate("wood", "oak"));
        QVERIFY(loadTheme("oak")->sheet.warnings.isEmpty());
        QVERIFY(!ThemeLibrary::instance().duplicate("wood", "oak")
                && !ThemeLibrary::instance().duplicate("wood", "../oak"));
    }

    void pointingShowsTheRulesAndARuleLeadsToItsLine()
    {
        openStudioOn(makeFile("one.sgf", "(;SZ[1]AB[aa])"));
        editor().document().setThemeName("book");
        const int edits = editor().document().undoStack().count();
        click("inspect");
        QTest::mouseClick(find<QWidget>("probe"), Qt::LeftButton);
        QCOMPARE(editor().document().undoStack().count(), edits);

        auto *inspector = find<QTextBrowser>("inspector");
        QVERIFY2(inspector->toPlainText().contains("stone[color=black]"), qPrintable(inspector->toPlainText()));
        QVERIFY(inspector->toPlainText().contains("(from board)"));
        QVERIFY(inspector->document()->find("size: 0.97em").charFormat().fontStrikeOut());
        QVERIFY(!inspector->document()->find("size: 0.98em").charFormat().fontStrikeOut());

        QTextCursor link = inspector->document()->find("classic.css");
        link.setPosition(link.position() - 2);
        inspector->setTextCursor(link);
        inspector->ensureCursorVisible();
        QTest::mouseClick(inspector->viewport(), Qt::LeftButton, {}, inspector->cursorRect(link).center());
        QCOMPARE(find<QComboBox>("sheetFiles")->currentText(), "classic.css");
        QVERIFY(sheet()->textCursor().block().text().startsWith("stone[color=black] {"));
    }

    void theInspectorFollowsTheDocument()
    {
        openStudioOn(makeFile("one.sgf", "(;SZ[1]AB[aa];AW[aa])"));
        click("inspect");
        QTest::mouseClick(find<QWidget>("probe"), Qt::LeftButton);
        const auto path = [this] { return find<QTextBrowser>("inspector")->document()->firstBlock().text(); };
        QVERIFY(path().contains("stone[color=white]"));
        editor().setFocus();
        press(Qt::Key_Left);
        QVERIFY2(path().contains("stone[color=black]"), qPrintable(path()));
    }

    void theInspectorStrikesOutABackgroundThatColorCovers()
    {
        QVERIFY(QDir().mkpath(path("config/stonecell/themes")));
        makeFile("config/stonecell/themes/plain.css", "chequer { background: #123456; color: #654321 }");
        ThemeLibrary::instance().refresh();
        openStudioOn("sample:blitz");
        editor().document().setThemeName("plain");
        click("inspect");
        QPoint at;
        for (int i = 0; editor().board().elementAt(at).path.last().type != "chequer" && i < 10'000; ++i)
            at = {i % 100 * editor().board().width() / 100, i / 100 * editor().board().height() / 100};
        QTest::mouseClick(find<QWidget>("probe"), Qt::LeftButton, {}, at);
        const QTextDocument *rules = find<QTextBrowser>("inspector")->document();
        QVERIFY(rules->find("background: #123456").charFormat().fontStrikeOut());
        QVERIFY(!rules->find("color: #654321").charFormat().fontStrikeOut());
    }

    void everyKindOfBoardNamesWhatIsPointedAt()
    {
        const auto typesIn = [this](const QString &source) {
            workspace().open(source);
            QCoreApplication::processEvents();
            QStringList types;
            for (int y = 0; y < editor().board().height(); y += 23) {
                for (int x = 0; x < editor().board().width(); x += 23)
                    types.append(editor().board().elementAt(QPointF(x, y)).path.last().type);
            }
            return QSet(types.begin(), types.end());
        };
        QCOMPARE(typesIn(makeFile("block.rle", "x = 4, y = 4\n4o$4o$4o$4o!")), QSet<QString>({"cell", "grid"}));
        QVERIFY(
            typesIn("sample:blitz").contains({"board", "chequer", "cube", "die", "field", "number", "point", "bar"}));
    }
};

QTEST_MAIN(StudioTest)
#include "StudioTest.moc"
