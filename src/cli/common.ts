// What nearly every command loads. The launcher bundles it as one file, which saves a turn 40 ms.
import '../core/journal/solo/game.ts';
import '../core/play/open-case.ts';
import '../hosts/node/host.ts';
import './choose-case.ts';
import './terminal/terminal.ts';
