#include "app/go/ProblemActions.h"

#include "app/editor/Actions.h"
#include "app/editor/Editor.h"
#include "app/go/GoDocument.h"
#include "app/go/TryDialog.h"
#include "core/go/ProblemEditing.h"

namespace stonecell::go {
namespace {

QString markOfLineInWords(const Cursor &cursor)
{
    if (const Verdict mark = markOfLine(cursor); mark != Verdict::None)
        return mark == Verdict::Right ? Tr::tr("This line is marked right") : Tr::tr("This line is marked wrong");
    const Verdict verdict = verdictOfLine(cursor);
    if (verdict == Verdict::None)
        return Tr::tr("This line is unmarked");
    return verdict == Verdict::Right ? Tr::tr("This line is unmarked, but the rest of the record makes it right")
                                     : Tr::tr("This line is unmarked, but the rest of the record makes it wrong");
}

void markAndTell(Editor &editor, GoDocument &document, Verdict verdict)
{
    bool isMarked = false;
    document.edit(Tr::tr("Mark line"), [&](Cursor &cursor) {
        Result<void> result = markLine(cursor, verdict);
        isMarked = result.has_value();
        return result;
    });
    if (isMarked)
        emit editor.message(markOfLineInWords(document.cursor()));
}

Verdict nextMark(Verdict mark)
{
    if (mark == Verdict::None)
        return Verdict::Right;
    return mark == Verdict::Right ? Verdict::Wrong : Verdict::None;
}

void tryProblem(Editor &editor, GoDocument &document)
{
    document.settle();
    Attempt attempt(document.cursor().tree);
    if (attempt.state() != Attempt::State::ToPlay) {
        emit editor.message(Tr::tr("There is nothing to try: the record has no move after the start of the problem"));
        return;
    }
    auto *dialog = new TryDialog(std::move(attempt), document.theme(), editor.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QAction *makeStartAction(Editor &editor, GoDocument &document)
{
    QAction *action = makeAction(
        &editor,
        {u"problemStart"_s,
         Tr::tr("Problem &starts here"),
         {},
         {Qt::SHIFT | Qt::Key_J},
         Tr::tr("The reader begins at this position, after the moves that lead to it.")},
        [&editor, &document] {
            document.edit(Tr::tr("Change the start of the problem"),
                          infallible([](Cursor &cursor) { setStartsProblem(cursor, !startsProblem(cursor)); }));
            emit editor.message(startsProblem(document.cursor())
                                    ? Tr::tr("The problem starts here")
                                    : Tr::tr("The record itself now tells where the problem starts"));
        });
    return checkedWhile(action, document, [&document] { return startsProblem(document.cursor()); });
}

} // namespace

ProblemActions makeProblemActions(Editor &editor, GoDocument &document)
{
    const auto mark = [&](const QString &name, const QString &text, Verdict verdict) {
        return makeAction(&editor, {name, text},
                          [&editor, &document, verdict] { markAndTell(editor, document, verdict); });
    };
    QAction *cycle =
        makeAction(&editor,
                   {u"judgeLine"_s,
                    Tr::tr("&Judge the line: right, wrong, unmarked"),
                    {},
                    {Qt::Key_J},
                    Tr::tr("Each press gives the end of the current line the next of these marks.")},
                   [&editor, &document] { markAndTell(editor, document, nextMark(markOfLine(document.cursor()))); });
    cycle->setIconText(Tr::tr("Judge line"));
    QAction *attempt = makeAction(&editor,
                                  {u"tryProblem"_s,
                                   Tr::tr("&Try"),
                                   {},
                                   {Qt::Key_Q},
                                   Tr::tr("Play the problem as a reader would. It changes nothing.")},
                                  [&editor, &document] { tryProblem(editor, document); });
    return {cycle,
            {mark(u"markRight"_s, Tr::tr("Mark the line &right"), Verdict::Right),
             mark(u"markWrong"_s, Tr::tr("Mark the line &wrong"), Verdict::Wrong),
             mark(u"unmarkLine"_s, Tr::tr("&Unmark the line"), Verdict::None)},
            makeStartAction(editor, document),
            attempt};
}

} // namespace stonecell::go
