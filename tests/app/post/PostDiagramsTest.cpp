#include "app/go/GoDocument.h"
#include "app/life/LifeDocument.h"
#include "tests/app/post/PostWindowTest.h"

#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

using namespace stonecell;

namespace {

constexpr auto senseis = "Before\r\n\r\n```senseis\r\n$$ +-------+\r\n$$ | . . . |\r\n$$ | . X . |\r\n$$ | . . . |\r\n"
                         "$$ +-------+\r\n```\r\n\r\nAfter\r\n";
constexpr auto two = "```sgf\n(;SZ[5])\n```\n\nWords\n\n```life\n3o!\n```\n";

} // namespace

class PostDiagramsTest : public test::PostWindowTest
{
    Q_OBJECT

    go::GoDocument &board() const { return dynamic_cast<go::GoDocument &>(workspace().currentEditor()->document()); }

    void putStone(QPoint point)
    {
        board().edit("Stone",
                     go::infallible([point](go::Cursor &cursor) { cursor.setStone(point, go::Stone::White); }));
    }

    void play(QPoint point)
    {
        board().edit("Move", [point](go::Cursor &cursor) { return cursor.play({cursor.position().toPlay, point}); });
    }

    void clickDiagram(int index)
    {
        awaitPage();
        QTest::mouseClick(page().viewport(), Qt::LeftButton, {}, page().areaOf(index).center());
    }

    void editDiagram(int index)
    {
        awaitPage();
        QTest::mouseDClick(page().viewport(), Qt::LeftButton, {}, page().areaOf(index).center());
        QTRY_VERIFY(workspace().currentEditor()->hasBoard());
    }

    void drop(QWidget *target, const QString &file)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        const QPoint at = target->rect().bottomRight() - QPoint(5, 5);
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &enter);
        QDropEvent dropping(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &dropping);
    }

private slots:
    void aBlockFollowsItsEditorInItsOwnNotationAsOneStep()
    {
        open(senseis);
        editDiagram(0);
        putStone({0, 0});
        QTRY_VERIFY(text().contains("| O . . |\r\n"));
        putStone({2, 2});
        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(workspace().count(), 1);
        QVERIFY2(text().startsWith("Before\r\n\r\n```senseis\r\n$$") && text().contains("| . . O |\r\n"),
                 qPrintable(text()));
        QCOMPARE(document().undoStack().count(), 1);
        undo();
        QCOMPARE(text(), senseis);
    }

    void textBesideTheBoardIsNotLostUnasked()
    {
        open("```sgf\nFrom my game\n(;SZ[5])\n```\n");
        willAnswer("Edit anyway");
        editDiagram(0);
    }

    void aTwinOfARemovedBlockIsLeftAlone()
    {
        const QString second = "```sgf caption=Second\n(;SZ[5])\n```\n";
        const QString both = "```sgf caption=First\n(;SZ[5])\n```\n\n" + second;
        open(both.toUtf8());
        post::PostDocument &post = document();
        editDiagram(0);
        post.edit("Remove", {leastEdit(both, {0, both.size()}, second)});
        putStone({0, 0});
        QTRY_VERIFY(!board().host());
        QCOMPARE(post.text(), second);
    }

    void aCropInTheEditorReplacesTheBlocksOwn()
    {
        open("```sgf crop=A1:C3 caption=Mine\n(;SZ[9])\n```\n");
        post::PostDocument &post = document();
        editDiagram(0);
        putStone({0, 0});
        QTRY_VERIFY(post.text().contains("AW[aa]"));
        QVERIFY(post.text().contains("crop=A1:C3"));
        board().edit("Crop",
                     go::infallible([](go::Cursor &cursor) { cursor.tree.edit(go::rootNode).set(u"VW", {"aa:dd"}); }));
        QTRY_VERIFY(post.text().startsWith("```sgf caption=Mine\n"));
    }

    void aLinkedCollectionOpensAtItsGame()
    {
        makeFile("three.sgf", "(;SZ[5])(;SZ[7])(;SZ[9])");
        open("```sgf file=three.sgf index=2\n```\n");
        editDiagram(0);
        QCOMPARE(board().diagram().board().width(), 7);
    }

    void whatTheNotationCannotHoldMakesItSgfUntilUndone()
    {
        open(senseis);
        editDiagram(0);
        board().edit("Comment",
                     go::infallible([](go::Cursor &cursor) { cursor.tree.edit(cursor.node).set(u"C", {"Alive"}); }));
        QTRY_VERIFY(text().contains("```sgf\r\n") && text().contains("C[Alive]"));
        board().undoStack().undo();
        QTRY_COMPARE(text(), senseis);
        QVERIFY(!document().isModified());
    }

    void savingADiagramSavesItsPostWhereverTheBlockHasMoved()
    {
        open(two);
        editDiagram(0);
        document().edit("Typing", {{{}, "Lead\n\n"}});
        putStone({1, 1});
        save();
        QVERIFY(contentOf("post.md").startsWith("Lead\n\n```sgf\n(;") && contentOf("post.md").contains("AW[bb]"));
        QVERIFY(workspace().closeDocument(workspace().indexOf(&editor())));
        QCOMPARE(workspace().count(), 0);
    }

    void theEditorClosesWhenItsBlockIsChangedInTheText()
    {
        open(two);
        editDiagram(0);
        document().edit("Typing", {{{12, 13}, "7"}});
        QTRY_COMPARE(workspace().count(), 1);
        QVERIFY(text().contains("SZ[7]"));
    }

    void editingOneGameOfACollectionKeepsTheOthers()
    {
        open("```sgf index=2\n(;SZ[5]GN[One])(;SZ[7]GN[Two])\n```\n");
        editDiagram(0);
        putStone({1, 1});
        QTRY_VERIFY(text().contains("AW[bb]"));
        QVERIFY(text().contains("GN[One]") && text().contains("GN[Two]"));
    }

    void aLinkedDiagramOpensItsFile()
    {
        makeFile("one.sgf", "(;SZ[9])");
        open("```sgf file=one.sgf\n```\n");
        editDiagram(0);
        QCOMPARE(board().origin().name, "one.sgf");
    }

    void aNewDiagramOfEachKindIsOneStep()
    {
        open("Words");
        press(Qt::Key_End);
        for (const QString kind : {"go", "life", "backgammon"}) {
            trigger("insert-" + kind);
            if (kind == "go")
                putStone({3, 3});
            click("backToPost");
            QTRY_COMPARE(workspace().count(), 1);
        }
        awaitPage();
        QVERIFY(text().startsWith("Words\n\n```sgf\n") && text().contains("AW[dd]"));
        QCOMPARE(document().parsed().diagrams.size(), 3);
        QCOMPARE(document().undoStack().count(), 3);
        QVERIFY(view().marks().isEmpty());
    }

    void pasting_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("tag");
        const QString xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
        QTest::newRow("record") << "(;SZ[9];B[ee]C[this is a move])" << "sgf";
        QTest::newRow("Sensei's") << "$$B A net for the stone\n$$ . X .\n$$ . O 1" << "senseis";
        QTest::newRow("pattern") << "#C a glider in flight\nx = 3, y = 3\nbo$2bo$3o!" << "rle";
        QTest::newRow("position") << xgid << "xgid";
        QTest::newRow("words") << "Black wins." << "";
        QTest::newRow("dots") << "..." << "";
        QTest::newRow("words with a board") << "Look at this one: " + xgid << "";
        QTest::newRow("Markdown") << "```life\n3o!\n```" << "";
    }

    void pasting()
    {
        QFETCH(QString, pasted);
        QFETCH(QString, tag);
        open("");
        paste(pasted);
        QCOMPARE(text(), tag.isEmpty() ? pasted : QString("```%1\n%2\n```\n\n").arg(tag, pasted));
        undo();
        QCOMPARE(text(), "");
    }

    void withinAFenceABoardIsOnlyText()
    {
        open("```sgf\n\n```\n");
        press(Qt::Key_Down);
        paste("(;SZ[9])");
        QCOMPARE(text(), "```sgf\n(;SZ[9])\n```\n");
    }

    void aDroppedFileIsLinkedOnlyFromThePostsFolder()
    {
        QVERIFY(QDir(path(".")).mkpath("post/my games"));
        workspace().open(makeFile("post/post.md", "Words\n"));
        awaitPage();
        QVERIFY(QImage(8, 8, QImage::Format_RGB32).save(path("a photo.png")));
        drop(view().viewport(), makeFile("post/my games/one.sgf", "(;SZ[9])"));
        drop(view().viewport(), path("a photo.png"));
        QCOMPARE(text(), "Words\n\n```sgf file=\"my games/one.sgf\"\n```\n\n![a photo](a%20photo.png)\n\n");
        drop(page().viewport(), makeFile("far.rle", "3o!"));
        awaitPage();
        QVERIFY(text().contains("3o!\n```"));
        QCOMPARE(contentOf("post/a photo.png"), contentOf("a photo.png"));
        QVERIFY(view().marks().isEmpty());
        drop(view().viewport(), makeFile("notes.txt", "Nothing here"));
        QVERIFY(takeError().contains("notes.txt"));
    }

    void sendToPostAddsWhatTheEditorShows()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        Editor *game = workspace().currentEditor();
        play({2, 2});
        play({6, 6});
        board().goTo(board().cursor().tree.node(board().cursor().node).parent);
        press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(text().contains("B[cc]") && !text().contains("W[gg]"));

        workspace().setCurrentWidget(game);
        trigger("publish");
        choose("publishChoice", "Replay");
        choose("publishTheme", "book");
        press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(workspace().currentEditor(), game);
        const DiagramBlock sent = document().parsed().diagrams.value(1);
        QCOMPARE(sent.options, (GivenOptions{{"replay", ""}, {"theme", "book"}}));
        QVERIFY(sent.body.contains("W[gg]"));
    }

    void aSentProblemStartsWhereTheEditorStood()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[cc];W[gg];B[cg];W[gc])"));
        board().goTo(board().cursor().trail().line()[2]);
        trigger("publish");
        choose("publishChoice", "Problem");
        trigger("sendToPost");
        awaitPage();
        const QString question = figuresOf(renderer().drawing(0)->page).first()->description;
        QVERIFY2(question.contains("G3") && !question.contains("C3"), qPrintable(question));
    }

    void aSentSelectionIsAllOfItsBlock()
    {
        workspace().open(makeFile("two.rle", "3o7b2o$10b2o!"));
        auto &pattern = dynamic_cast<life::LifeDocument &>(workspace().currentEditor()->document());
        pattern.setSelection(life::BigRect::at({-6, -6}, 12, 12));
        trigger("publish");
        choose("publishChoice", "The selection");
        trigger("sendToPost");
        QVERIFY2(text().startsWith("```rle\n") && text().contains("\n3o!\n"), qPrintable(text()));
    }

    void runningAPatternLeavesItsBlockAlone()
    {
        open(two);
        editDiagram(1);
        auto &pattern = dynamic_cast<life::LifeDocument &>(workspace().currentEditor()->document());
        pattern.stepBy(1);
        QTRY_VERIFY(pattern.pattern().generation == 1);
        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(workspace().count(), 1);
        QCOMPARE(text(), two);
    }

    void thePanelSetsOptionsAndKeepsTheOthers()
    {
        open("```sgf  first-number=5 at=1\n(;SZ[9];B[ee];W[cc])\n```\n");
        clickDiagram(0);
        choose("blockChoice", "All moves");
        typeInto("blockCaption", "A trap");
        choose("diagramPlace", "In a row");
        QCOMPARE(text().section('\n', 0, 0), "```sgf  first-number=5 moves=1- caption=\"A trap\" place=row");
        undo();
        undo();
        awaitPage();
        QCOMPARE(find<QLineEdit>("blockCaption")->text(), "");
    }

    void aReferenceNamesItsDiagramAndFollowsANewName()
    {
        open(two);
        view().goTo({5, 6});
        willAccept();
        trigger("insertReference");
        type(".");
        QVERIFY(text().startsWith("```sgf name=dia-a\n") && text().contains("Words[](#dia-a).\n"));
        clickDiagram(0);
        typeInto("diagramName", "empty board");
        awaitPage();
        QVERIFY(text().contains("Words[](#empty-board).\n"));
        QVERIFY(page().shownText().contains("WordsDia. 1."));
    }

    void diagramsAreMovedAndJoined()
    {
        open(two);
        clickDiagram(1);
        trigger("joinPrevious");
        QCOMPARE(text(), two);
        press(Qt::Key_Up, Qt::AltModifier);
        trigger("joinPrevious");
        QCOMPARE(text().trimmed(), "```sgf place=row\n(;SZ[5])\n```\n\n```life place=row\n3o!\n```\n\nWords");
        awaitPage();
        QVERIFY(page().areaOf(0).right() < page().areaOf(1).left());
        trigger("duplicateDiagram");
        QCOMPARE(text().count("3o!"), 2);
        trigger("removeDiagram");
        trigger("previousDiagram");
        trigger("removeDiagram");
        QCOMPARE(text().trimmed(), "```sgf place=row\n(;SZ[5])\n```\n\nWords");
    }

    void aCommentedRecordBecomesAPost()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9]GN[Short];B[ee]C[The middle.](;W[cc])(;W[gg]C[Or here.]))"));
        trigger("makePost");
        awaitPage();
        QVERIFY(document().isModified() && view().marks().isEmpty());
        QCOMPARE(document().parsed().diagrams.size(), 2);
        QVERIFY(page().shownText().contains("The middle.") && text().contains("Or here."));
    }
};

QTEST_MAIN(PostDiagramsTest)
#include "PostDiagramsTest.moc"
