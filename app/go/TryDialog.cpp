#include "app/go/TryDialog.h"

#include "app/editor/Widgets.h"
#include "app/go/VerdictSigns.h"
#include "core/base/Lists.h"
#include "core/base/Strings.h"

#include <QPlainTextEdit>

namespace stonecell::go {
namespace {

QString stateInWords(const Attempt &attempt)
{
    switch (attempt.state()) {
    case Attempt::State::Right:
        return Tr::tr("Right");
    case Attempt::State::Wrong:
        return Tr::tr("Wrong");
    case Attempt::State::Ended:
        return Tr::tr("The line ends here");
    case Attempt::State::NotKnown:
        return Tr::tr("The record lacks this move");
    case Attempt::State::ToPlay:
        break;
    }
    return attempt.solver() == Stone::Black ? Tr::tr("Black to play") : Tr::tr("White to play");
}

QString replyInWords(const std::optional<Move> &reply, const Diagram &diagram)
{
    if (!reply)
        return {};
    const QString player = reply->color == Stone::Black ? Tr::tr("Black") : Tr::tr("White");
    if (!reply->point)
        return Tr::tr("%1 passes").arg(player);
    return diagram.view.contains(*reply->point) ? Tr::tr("%1 answers at %2").arg(player, diagram.nameOf(*reply->point))
                                                : Tr::tr("%1 plays elsewhere").arg(player);
}

/// White words on the colours that the game tree has for verdicts.
QString styleOfState(Attempt::State state)
{
    const QString box = u"padding: 8px; border-radius: 4px;"_s;
    if (state != Attempt::State::Right && state != Attempt::State::Wrong)
        return box + u"background: palette(base)"_s;
    const Verdict verdict = state == Attempt::State::Right ? Verdict::Right : Verdict::Wrong;
    return box + u"color: white; background: "_s + colorOf(verdict).name();
}

} // namespace

TryDialog::TryDialog(Attempt attempt, const Theme &theme, QWidget *window)
    : QDialog(window),
      m_attempt(std::move(attempt)),
      m_board(new TryBoard(theme)),
      m_state(named(makeHeading({}), u"tryState"_s)),
      m_news(named(makePlainLabel(), u"tryNews"_s)),
      m_comment(named(new QPlainTextEdit, u"tryComment"_s, Tr::tr("Comment")))
{
    setWindowTitle(Tr::tr("Try the problem"));
    rowIn(this, {m_board, makePanel()}, m_board)->setContentsMargins({});
    layout()->setSpacing(0);
    setGeometry(window->geometry());

    connect(m_board, &TryBoard::chosen, this, &TryDialog::play);
    refresh();
}

QWidget *TryDialog::makePanel()
{
    m_state->setContentsMargins({});
    m_news->setAlignment(Qt::AlignTop);
    m_news->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_comment->setReadOnly(true);
    m_comment->setFocusPolicy(Qt::TabFocus);

    const auto addWayBack = [this](const QString &name, const QString &text, const QKeySequence &key, auto goBack) {
        QPushButton *button = m_waysBack.emplaceBack(makePushButton(name, text, this, [this, goBack] {
            (m_attempt.*goBack)();
            refresh();
        }));
        button->setShortcut(key);
        button->setToolTip(key.toString(QKeySequence::NativeText));
        return button;
    };
    QPushButton *undo = addWayBack(u"tryUndo"_s, Tr::tr("Undo"), QKeySequence::Undo, &Attempt::undo);
    QPushButton *again = addWayBack(u"tryAgain"_s, Tr::tr("Try again"), Qt::Key_Home, &Attempt::restart);
    QPushButton *leave = makePushButton(u"tryClose"_s, Tr::tr("Back to the editor"), this, [this] { reject(); });
    for (QPushButton *button : {undo, again, leave})
        button->setAutoDefault(false);

    auto *panel = new QWidget;
    panel->setFixedWidth(42 * fontMetrics().averageCharWidth());
    columnIn(panel, {m_state, m_news, rowOf({undo, again}), m_comment, leave}, m_comment);
    return panel;
}

void TryDialog::play(QPoint point)
{
    if (const Result<void> played = m_attempt.play(point); !played) {
        m_news->setText(played.error().message);
        m_board->announce(played.error().message);
        return;
    }
    refresh();
}

void TryDialog::refresh()
{
    const Diagram diagram = m_attempt.diagram();
    const Attempt::State state = m_attempt.state();
    m_board->showPosition(diagram, m_attempt.lastPoint(),
                          state == Attempt::State::ToPlay ? m_attempt.solver() : Stone::None);
    m_board->setFocus();
    m_state->setText(stateInWords(m_attempt));
    m_state->setStyleSheet(styleOfState(state));
    m_news->setText(replyInWords(m_attempt.reply(), diagram));
    m_comment->setPlainText(m_attempt.comment());
    for (QPushButton *button : std::as_const(m_waysBack))
        button->setEnabled(m_attempt.hasBegun());

    m_board->announce(joinFilled({m_news->text(), m_state->text(), m_attempt.comment()}, u". "));
}

} // namespace stonecell::go
