import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient/node';
import { unproxiedFiles } from './clangd';
import { askUser } from './question';
import { askLanguageServer, RenameRequest } from './rename';

/** VS Code has one table of commands, and spelld-clangd takes the plain names. */
const COMMAND_SUFFIX = '.editor';

const WorkspaceFindings = new lsp.NotificationType<{ files: lsp.PublishDiagnosticsParams[] }>(
  'spelld/workspaceFindings',
);

/** One file's part of the list that the server keeps. */
export interface ListedFile {
  uri: vscode.Uri;
  diagnostics: vscode.Diagnostic[];
}

export type Status = 'off' | 'starting' | 'running' | 'failed';

/** The spelld process, across restarts. */
export class Server {
  status: Status = 'off';
  private readonly statusChanged = new vscode.EventEmitter<void>();
  readonly onDidChangeStatus = this.statusChanged.event;
  private readonly filesListed = new vscode.EventEmitter<ListedFile[]>();
  readonly onDidListFiles = this.filesListed.event;
  private client?: Client;
  /** Restarts run one after another, so that there is never a second client. */
  private lastRestart = Promise.resolve();

  constructor(
    private readonly bundledProgram: string,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  restart(): Promise<void> {
    this.lastRestart = this.lastRestart.then(async () => {
      await this.stop();
      if (isEnabledAnywhere()) await this.start();
    });
    return this.lastRestart;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    this.setStatus('off');
    // A client whose server never started refuses to stop, and has nothing to stop.
    await client?.dispose().catch(() => undefined);
  }

  /** Makes the server ask for its settings again. */
  async settingsChanged(): Promise<void> {
    const notification = lsp.DidChangeConfigurationNotification.type;
    if (this.client?.isRunning())
      await this.client.sendNotification(notification, { settings: null });
  }

  /** The client library turns tracing off at each change of a setting or of the log's level. */
  async restoreTrace(): Promise<void> {
    if (this.client?.isRunning())
      await this.client.sendNotification(lsp.SetTraceNotification.type, { value: traceSetting() });
  }

  /** Runs one of the server's commands. */
  async execute<Result>(command: string, argument: object): Promise<Result> {
    await this.lastRestart;
    if (!this.client?.isRunning()) throw new Error('spelld is not running. See its log.');
    const params = { command: command + COMMAND_SUFFIX, arguments: [argument] };
    const request = lsp.ExecuteCommandRequest.type;
    return (await this.client.sendRequest(request, params)) as Result;
  }

  private async start(): Promise<void> {
    // VS Code leaves out an untrusted workspace's value: see `restrictedConfigurations`.
    const command = vscode.workspace.getConfiguration('spelld').get('path') || this.bundledProgram;
    const client = new Client(
      'spelld',
      { command: command as string, args: ['--stdio'], options: { env: environment() } },
      {
        documentSelector: [
          ...(await unproxiedFiles()),
          ...['untitled', 'vscode-notebook-cell', 'vscode-vfs'].map((scheme) => ({ scheme })),
        ],
        outputChannel: this.log,
        revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      },
    );
    client.onRequest(RenameRequest, (params) => askLanguageServer(client, params));
    client.onRequest(lsp.ShowMessageRequest.type, askUser);
    client.onNotification(WorkspaceFindings, ({ files }) => {
      if (client !== this.client) return;
      const converter = client.protocol2CodeConverter;
      this.filesListed.fire(
        files.map(({ uri, diagnostics }) => ({
          uri: converter.asUri(uri),
          diagnostics: diagnostics.map((each) => converter.asDiagnostic(each)),
        })),
      );
    });
    client.onDidChangeState(({ newState }) => {
      if (client !== this.client) return;
      if (newState === lsp.State.Running) this.setStatus('running');
      else this.setStatus(newState === lsp.State.Starting ? 'starting' : 'failed');
    });
    this.client = client;
    // The client has told the user why.
    await client.start().catch(() => {
      this.setStatus('failed');
    });
  }

  private setStatus(status: Status): void {
    this.status = status;
    this.statusChanged.fire();
  }
}

class Client extends lsp.LanguageClient {
  protected override fillInitializeParams(params: lsp.InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { spelld: { rename: true, commandSuffix: COMMAND_SUFFIX } };
    params.trace = traceSetting();
  }
}

/** If the folders disagree, the server leaves out those that have spelling off. */
function isEnabledAnywhere(): boolean {
  return [undefined, ...(vscode.workspace.workspaceFolders ?? [])].some((folder) =>
    vscode.workspace.getConfiguration('spelld', folder).get('enable'),
  );
}

/** To fetch what a partial clone lacks, git would run a program that the repository names. */
function environment(): NodeJS.ProcessEnv {
  return vscode.workspace.isTrusted ? process.env : { ...process.env, GIT_ALLOW_PROTOCOL: 'none' };
}

function traceSetting(): lsp.TraceValue {
  return vscode.workspace.getConfiguration('spelld').get('trace.server', 'messages');
}
