#include "app/life/RunBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "core/life/ViewerScript.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QProgressBar>
#include <QSlider>

namespace stonecell::life {
namespace {

constexpr std::array stepRates{1, 2, 5, 10, 20, 30, 60};
constexpr int defaultSpeed = 4;
constexpr int largestExponent = 40;

/// The place on the slider that is nearest to what a script asks for.
int speedOf(const ViewerScript &script)
{
    const double wanted =
        script.stepsPerSecond.value_or(script.step > 1 ? stepRates.back() : stepRates[defaultSpeed]) * script.step;
    const auto nearest =
        std::ranges::min_element(stepRates, {}, [wanted](int rate) { return std::abs(std::log(rate / wanted)); });
    return int(nearest - stepRates.begin()) + std::max(0, qRound(std::log2(wanted / stepRates.back())));
}

} // namespace

RunBar::RunBar(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu)
    : m_document(document),
      // Return, Space and Tab belong to the field alone, since the panel's controls need them too.
      m_run(makeAction(&view, {u"run"_s, Tr::tr("Run or stop"), {}, {Qt::Key_Return, Qt::Key_Enter}})),
      m_speed(named(new QSlider(Qt::Horizontal), u"speed"_s, Tr::tr("Speed"))),
      m_speedText(new QLabel),
      m_progress(named(new QProgressBar, u"progress"_s, Tr::tr("Progress to the generation")))
{
    connect(m_run, &QAction::triggered, this, [this, &view] {
        if (view.tools().isFloating())
            view.tools().drop();
        else
            m_document.isRunning() ? m_document.stop() : m_document.run();
    });
    QAction *step = makeAction(&view, {u"step"_s, Tr::tr("S&tep"), u"step"_s, {Qt::Key_Space}}, [this, &view] {
        view.tools().isFloating() ? view.tools().stepFloating(&view) : m_document.stepBy(1);
    });
    QAction *leap = makeAction(&view, {u"leap"_s, Tr::tr("Step at this s&peed"), {}, {Qt::Key_Tab}},
                               [this] { m_document.stepBy(powerOfTwo(pace().exponent)); });
    QAction *back = makeAction(
        &view, {u"stepBack"_s, Tr::tr("Step &back"), u"previous"_s, {Qt::Key_Backspace, Qt::SHIFT | Qt::Key_Space}},
        [this] { m_document.stepBy(-1); });
    QAction *goTo = makeAction(&editor, {u"goTo"_s, Tr::tr("&Go to generation…"), u"last"_s, {Qt::CTRL | Qt::Key_G}},
                               [this] { askGeneration(); });
    QAction *reset = makeAction(&editor, {u"reset"_s, Tr::tr("R&eset"), u"first"_s, {Qt::CTRL | Qt::Key_R}},
                                [this] { m_document.reset(); });
    reset->setStatusTip(Tr::tr("Return to where the first run began."));
    QAction *makeZero = makeAction(&editor, {u"makeGenerationZero"_s, Tr::tr("&Make this generation 0")},
                                   [this] { m_document.makeGenerationZero(); });
    makeZero->setStatusTip(Tr::tr("Keep these cells as the pattern that Save writes and Reset returns to."));
    QAction *clear = makeAction(&editor, {u"clear"_s, Tr::tr("&Clear"), u"clear"_s}, [this] { m_document.clear(); });
    clear->setStatusTip(Tr::tr("Start anew, without the cells, name and comments."));
    menu.addActions({m_run, step, leap, back, goTo, reset, makeZero, clear});
    menu.addSeparator();
    menu.addAction(makeAction(&editor, {u"faster"_s, Tr::tr("&Faster"), {}, {Qt::Key_Plus, Qt::Key_Equal}},
                              [this] { m_speed->triggerAction(QSlider::SliderSingleStepAdd); }));
    menu.addAction(makeAction(&editor, {u"slower"_s, Tr::tr("S&lower"), {}, {Qt::Key_Minus}},
                              [this] { m_speed->triggerAction(QSlider::SliderSingleStepSub); }));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 6);
    row->setSpacing(2);
    for (QAction *action : {reset, back, m_run, step, goTo, clear}) {
        const bool hasText = action == m_run || action == step;
        QToolButton *button = makeToolButton(action, hasText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        if (hasText)
            button->setMinimumWidth(10 * fontMetrics().averageCharWidth());
        connect(button, &QToolButton::pressed, &view, qOverload<>(&QWidget::setFocus));
        row->addWidget(button);
    }
    row->addSpacing(10);
    row->addWidget(makeSpeed(), 1);
    QAction *cancel = makeAction(this, {u"cancelRun"_s, Tr::tr("Cancel")}, [this] { m_document.stop(); });
    QToolButton *cancelButton = makeToolButton(cancel, Qt::ToolButtonTextOnly);
    row->addWidget(bareWidget(rowIn(nullptr, {m_progress, cancelButton}, m_progress)), 1);

    connect(&document, &LifeDocument::runningChanged, this, &RunBar::refreshRunAction);
    connect(&document, &LifeDocument::progressed, this, &RunBar::showProgress);
    refreshSpeed();
    refreshRunAction();
    showProgress(std::nullopt);
}

QWidget *RunBar::makeSpeed()
{
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setRange(0, int(stepRates.size()) - 1 + largestExponent);
    m_speed->setPageStep(1);
    m_speed->setMinimumWidth(50);
    m_speed->setValue(speedOf(ViewerScript::in(m_document.pattern().comments)));
    m_speedText->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("Steps of 2^%1").arg(88)));
    connect(m_speed, &QSlider::valueChanged, this, &RunBar::refreshSpeed);
    return bareWidget(rowIn(nullptr, {labelFor(Tr::tr("Speed"), m_speed), m_speed, m_speedText}, m_speed));
}

/// Once there is a step for every frame, the steps double.
Pace RunBar::pace() const
{
    constexpr int last = int(stepRates.size()) - 1;
    return {stepRates[std::min(m_speed->value(), last)], std::max(0, m_speed->value() - last)};
}

void RunBar::askGeneration()
{
    auto *dialog = named(new QInputDialog(this), u"goToDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Go to generation"));
    dialog->setLabelText(Tr::tr("A number such as 1000, 10^12 or 2^40. With + or - it counts from here."));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &typed) {
        const QString text = typed.trimmed();
        const int sign = int(text.startsWith(u'+')) - int(text.startsWith(u'-'));
        const std::optional<BigInt> number = parseCount(text.mid(std::abs(sign)).trimmed());
        if (!number)
            showError(this, Tr::tr("There is no such generation."),
                      Tr::tr("%1 is not a whole number below 2^%2.").arg(quoted(text)).arg(limits::lifeBits));
        else if (sign == 0)
            m_document.goTo(*number);
        else
            m_document.stepBy(sign * *number);
    });
    dialog->open();
}

void RunBar::refreshSpeed()
{
    const Pace now = pace();
    m_document.setPace(now);
    if (now.exponent == 0)
        m_speedText->setText(Tr::tr("%1 gen/s").arg(now.stepsPerSecond));
    else
        m_speedText->setText(now.exponent < 10 ? Tr::tr("Steps of %1").arg(1 << now.exponent)
                                               : Tr::tr("Steps of 2^%1").arg(now.exponent));
}

void RunBar::refreshRunAction()
{
    m_run->setText(m_document.isRunning() ? Tr::tr("&Stop") : Tr::tr("&Run"));
    m_run->setIcon(icon(m_document.isRunning() ? u"stop"_s : u"run"_s));
}

void RunBar::showProgress(std::optional<double> share)
{
    m_speed->parentWidget()->setVisible(!share);
    m_progress->parentWidget()->setVisible(share.has_value());
    m_progress->setValue(int(100 * share.value_or(0)));
}

} // namespace stonecell::life
