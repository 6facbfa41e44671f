#include "app/life/RunBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "core/life/ViewerScript.h"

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

/// Once there is a step for every frame, the steps double.
Pace paceAt(int speed)
{
    constexpr int last = int(stepRates.size()) - 1;
    return {stepRates[std::min(speed, last)], std::max(0, speed - last)};
}

QString paceInWords(Pace pace)
{
    if (pace.exponent == 0)
        return Tr::tr("%1 gen/s").arg(pace.stepsPerSecond);
    return pace.exponent < 10 ? Tr::tr("Steps of %1").arg(1 << pace.exponent)
                              : Tr::tr("Steps of 2^%1").arg(pace.exponent);
}

/// The slider, between its label and the pace that it sets.
QWidget *makeSpeed(QSlider *slider, LifeDocument &document)
{
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(0, int(stepRates.size()) - 1 + largestExponent);
    slider->setPageStep(1);
    slider->setMinimumWidth(50);
    slider->setValue(speedOf(ViewerScript::in(document.pattern().comments)));
    auto *words = new QLabel;
    words->setMinimumWidth(words->fontMetrics().horizontalAdvance(Tr::tr("Steps of 2^%1").arg(88)));
    const auto apply = [words, &document](int speed) {
        document.setPace(paceAt(speed));
        words->setText(paceInWords(paceAt(speed)));
    };
    QObject::connect(slider, &QSlider::valueChanged, words, apply);
    apply(slider->value());
    return bareWidget(rowIn(nullptr, {labelFor(Tr::tr("Speed"), slider), slider, words}, slider));
}

/// It takes the place of the speed for as long as a slow way to a generation lasts.
QWidget *makeProgress(QWidget *speed, LifeDocument &document)
{
    auto *meter = named(new QProgressBar, u"progress"_s, Tr::tr("Progress to the generation"));
    QAction *cancel = makeAction(meter, {u"cancelRun"_s, Tr::tr("Cancel")}, [&document] { document.stop(); });
    QWidget *progress = bareWidget(rowIn(nullptr, {meter, makeToolButton(cancel, Qt::ToolButtonTextOnly)}, meter));
    progress->hide();
    QObject::connect(&document, &LifeDocument::progressed, progress, [=](std::optional<double> share) {
        speed->setVisible(!share);
        progress->setVisible(share.has_value());
        meter->setValue(int(100 * share.value_or(0)));
    });
    return progress;
}

QAction *runAction(LifeView &view, LifeDocument &document)
{
    QAction *action =
        makeAction(&view, {u"run"_s, Tr::tr("Run or stop"), {}, {Qt::Key_Return, Qt::Key_Enter}}, [&view, &document] {
            if (view.tools().isFloating())
                view.tools().drop();
            else
                document.isRunning() ? document.stop() : document.run();
        });
    const auto refresh = [action, &document] {
        action->setText(document.isRunning() ? Tr::tr("&Stop") : Tr::tr("&Run"));
        action->setIcon(icon(document.isRunning() ? u"stop"_s : u"run"_s));
    };
    QObject::connect(&document, &LifeDocument::runningChanged, action, refresh);
    refresh();
    return action;
}

void askGeneration(QWidget *bar, LifeDocument &document)
{
    auto *dialog = named(new QInputDialog(bar), u"goToDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Go to generation"));
    dialog->setLabelText(Tr::tr("A number such as 1000, 10^12 or 2^40. With + or - it counts from here."));
    QObject::connect(dialog, &QInputDialog::textValueSelected, bar, [bar, &document](const QString &typed) {
        const QString text = typed.trimmed();
        const int sign = int(text.startsWith(u'+')) - int(text.startsWith(u'-'));
        const std::optional<BigInt> number = parseCount(text.mid(std::abs(sign)).trimmed());
        if (!number)
            showError(bar, Tr::tr("There is no such generation."),
                      Tr::tr("%1 is not a whole number below 2^%2.").arg(quoted(text)).arg(limits::lifeBits));
        else if (sign == 0)
            document.goTo(*number);
        else
            document.stepBy(sign * *number);
    });
    dialog->open();
}

} // namespace

QWidget *makeRunBar(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu)
{
    auto *bar = new QWidget;
    auto *slider = named(new QSlider(Qt::Horizontal), u"speed"_s, Tr::tr("Speed"));
    // Return, Space and Tab belong to the field alone, since the panel's controls need them too.
    QAction *run = runAction(view, document);
    QAction *step = makeAction(&view, {u"step"_s, Tr::tr("S&tep"), u"step"_s, {Qt::Key_Space}}, [&view, &document] {
        view.tools().isFloating() ? view.tools().stepFloating(&view) : document.stepBy(1);
    });
    QAction *leap = makeAction(&view, {u"leap"_s, Tr::tr("Step at this s&peed"), {}, {Qt::Key_Tab}},
                               [slider, &document] { document.stepBy(powerOfTwo(paceAt(slider->value()).exponent)); });
    QAction *back = makeAction(
        &view, {u"stepBack"_s, Tr::tr("Step &back"), u"previous"_s, {Qt::Key_Backspace, Qt::SHIFT | Qt::Key_Space}},
        [&document] { document.stepBy(-1); });
    QAction *goTo = makeAction(&editor, {u"goTo"_s, Tr::tr("&Go to generation…"), u"last"_s, {Qt::CTRL | Qt::Key_G}},
                               [bar, &document] { askGeneration(bar, document); });
    QAction *reset = makeAction(&editor, {u"reset"_s, Tr::tr("R&eset"), u"first"_s, {Qt::CTRL | Qt::Key_R}},
                                [&document] { document.reset(); });
    reset->setStatusTip(Tr::tr("Return to where the first run began."));
    QAction *makeZero = makeAction(&editor, {u"makeGenerationZero"_s, Tr::tr("&Make this generation 0")},
                                   [&document] { document.makeGenerationZero(); });
    makeZero->setStatusTip(Tr::tr("Keep these cells as the pattern that Save writes and Reset returns to."));
    QAction *clear = makeAction(&editor, {u"clear"_s, Tr::tr("&Clear"), u"clear"_s}, [&document] { document.clear(); });
    clear->setStatusTip(Tr::tr("Start anew, without the cells, name and comments."));
    menu.addActions({run, step, leap, back, goTo, reset, makeZero, clear});
    menu.addSeparator();
    menu.addAction(makeAction(&editor, {u"faster"_s, Tr::tr("&Faster"), {}, {Qt::Key_Plus, Qt::Key_Equal}},
                              [slider] { slider->triggerAction(QSlider::SliderSingleStepAdd); }));
    menu.addAction(makeAction(&editor, {u"slower"_s, Tr::tr("S&lower"), {}, {Qt::Key_Minus}},
                              [slider] { slider->triggerAction(QSlider::SliderSingleStepSub); }));

    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 6, 8, 6);
    row->setSpacing(2);
    for (QAction *action : {reset, back, run, step, goTo, clear}) {
        const bool hasText = action == run || action == step;
        QToolButton *button = makeToolButton(action, hasText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        if (hasText)
            button->setMinimumWidth(10 * bar->fontMetrics().averageCharWidth());
        QObject::connect(button, &QToolButton::pressed, &view, qOverload<>(&QWidget::setFocus));
        row->addWidget(button);
    }
    row->addSpacing(10);
    QWidget *speed = makeSpeed(slider, document);
    row->addWidget(speed, 1);
    row->addWidget(makeProgress(speed, document), 1);
    return bar;
}

} // namespace stonecell::life
