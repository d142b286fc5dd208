AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Firstread. Contracts in an S3 inbox are reviewed against a playbook and held for a lawyer.

Parameters:
  OperatorEmail:
    Type: String
    Default: ""
    Description: Gets alarms, and the notices of a team that has no reviewer yet.
  Engine:
    Type: String
    Default: local
    AllowedValues: [local, claude]
    Description: With claude, each contract's text goes to the provider below.
  ClaudeProvider:
    Type: String
    Default: anthropic
    AllowedValues: [anthropic, bedrock]
  ClaudeWorkspaceId:
    Type: String
    Default: ""
    AllowedPattern: ^\w*$
    Description: Needed if the Anthropic API key reaches several workspaces.
  BedrockGeography:
    Type: String
    Default: ""
    AllowedValues: ["", us, us-gov, ca, eu, jp, au, global]
    Description: Where Bedrock may process a request; empty for the geography of the stack's region.
  ExtractModel: {Type: String, Default: "", Description: The Claude model for this phase; empty for the default.}
  JudgeModel: {Type: String, Default: "", Description: The Claude model for this phase; empty for the default.}
  DraftModel: {Type: String, Default: "", Description: The Claude model for this phase; empty for the default.}
  AnswerModel: {Type: String, Default: "", Description: The Claude model for this phase; empty for the default.}
  DeepModel: {Type: String, Default: "", Description: The Claude model for this phase; empty for the default.}
  Textract:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Whether Amazon Textract reads scanned pages. Without it a scan goes to a person.
  MailDomain:
    Type: String
    Default: ""
    AllowedPattern: ^$|^[a-z0-9-]+(\.[a-z0-9-]+)+$
    Description: A domain verified in SES, at which each team has an address. Empty for no mail.
  MailRuleSet:
    Type: String
    Default: ""
    AllowedPattern: ^[\w.-]*$
    Description: The region's active SES rule set, if it has one. Empty makes a set, which you then activate.
  ReviewConcurrency:
    Type: Number
    Default: 4
    AllowedValues: [2, 3, 4, 10, 20, 50, 100]
    Description: Workers for contracts as they arrive.
  BacklogConcurrency:
    Type: Number
    Default: 4
    AllowedValues: [2, 3, 4, 10, 20, 50, 100]
    Description: Workers for backlogs. The defaults fit a new account, which may run only 10 functions at once.
  WorkerSeconds:
    Type: Number
    Default: 300
    AllowedValues: [60, 120, 300, 600, 900]
    Description: How long a worker may run before it counts as hung.
  BacklogSchedule:
    Type: String
    Default: ""
    AllowedPattern: ^$|^(cron|rate)\(.+\)$
    Description: When to review what waits under <team>/backlog/, in UTC, such as cron(0 1 * * ? *). Empty for never.
  BackupDays:
    Type: Number
    Default: 0
    MinValue: 0
    MaxValue: 35
    Description: Days of point-in-time recovery for the table. A deleted review stays that long in the backup.
  LogDays:
    Type: Number
    Default: 90
    AllowedValues: [7, 14, 30, 60, 90, 180, 365, 731]
  Architecture:
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
    Description: That of the package; infra/deploy.py sets it.
  Creating:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Leaves out what would stop a failed creation from being undone. infra/deploy.py sets it, then clears it.

Rules:
  TextractIsInTheRegion:
    RuleCondition: !Equals [!Ref Textract, "true"]
    Assertions:
      - AssertDescription: This region has no Amazon Textract. Deploy with Textract=false, or in another region.
        Assert: !Contains
          - [ap-northeast-1, ap-northeast-2, ap-south-1, ap-southeast-1, ap-southeast-2, ca-central-1,
             eu-central-1, eu-central-2, eu-south-2, eu-west-1, eu-west-2, eu-west-3, us-east-1,
             us-east-2, us-gov-east-1, us-gov-west-1, us-iso-east-1, us-isof-east-1, us-isof-south-1,
             us-west-1, us-west-2]
          - !Ref AWS::Region

Mappings:
  Workers: # a parameter's value is text, which CloudFormation converts for a numeric property and emulators don't
    "2": {Count: 2}
    "3": {Count: 3}
    "4": {Count: 4}
    "10": {Count: 10}
    "20": {Count: 20}
    "50": {Count: 50}
    "100": {Count: 100}
  WorkerLimits:
    "60": {Visibility: 360}
    "120": {Visibility: 720}
    "300": {Visibility: 1800}
    "600": {Visibility: 3600}
    "900": {Visibility: 5400}

Conditions:
  HasOperator: !Not [!Equals [!Ref OperatorEmail, ""]]
  UsesAnthropic: !And [!Equals [!Ref Engine, claude], !Equals [!Ref ClaudeProvider, anthropic]]
  UsesBedrock: !And [!Equals [!Ref Engine, claude], !Equals [!Ref ClaudeProvider, bedrock]]
  UsesClaude: !Equals [!Ref Engine, claude]
  UsesTextract: !Equals [!Ref Textract, "true"]
  HasMail: !Not [!Equals [!Ref MailDomain, ""]]
  IsCreated: !Equals [!Ref Creating, "false"]
  TakesMail: !And [!Not [!Equals [!Ref MailDomain, ""]], !Equals [!Ref Creating, "false"]]
  MakesMailRules: !And [!Not [!Equals [!Ref MailDomain, ""]], !Equals [!Ref MailRuleSet, ""]]
  HasBacklogSchedule: !Not [!Equals [!Ref BacklogSchedule, ""]]
  HasBackup: !Not [!Equals [!Ref BackupDays, "0"]]

Globals:
  Function:
    CodeUri: build/lambda.zip
    Runtime: python3.13
    Architectures: [!Ref Architecture]
    MemorySize: 2048 # a whole core, and twice what a 500-page contract may take
    Environment:
      Variables:
        FIRSTREAD_TABLE: !Ref Table
        FIRSTREAD_INBOX_BUCKET: !Ref InboxBucket
        FIRSTREAD_WORK_BUCKET: !Ref WorkBucket
        FIRSTREAD_RESULTS_BUCKET: !Ref ResultsBucket
        FIRSTREAD_REVIEW_QUEUE: !Ref ReviewQueue
        FIRSTREAD_BACKLOG_QUEUE: !Ref BacklogQueue
        FIRSTREAD_DEAD_LETTER_QUEUE: !Ref DeadLetterQueue
        FIRSTREAD_REVIEWER_TOPICS: !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:${AWS::StackName}_reviewer_
        FIRSTREAD_OPERATOR_TOPIC: !Ref OperatorTopic
        FIRSTREAD_EVENTS_TOPIC: !Ref EventsTopic
        FIRSTREAD_TOPIC_KEY: !GetAtt TopicKey.Arn
        FIRSTREAD_SIGNING_SECRET: !Ref SigningSecret
        FIRSTREAD_BASE_URL: !GetAtt Api.ApiEndpoint
        FIRSTREAD_ENGINE: !Ref Engine
        FIRSTREAD_CLAUDE_PROVIDER: !Ref ClaudeProvider
        FIRSTREAD_CLAUDE_WORKSPACE_ID: !Ref ClaudeWorkspaceId
        FIRSTREAD_CLAUDE_BEDROCK_GEOGRAPHY: !Ref BedrockGeography
        FIRSTREAD_CLAUDE_EXTRACT_MODEL: !Ref ExtractModel
        FIRSTREAD_CLAUDE_JUDGE_MODEL: !Ref JudgeModel
        FIRSTREAD_CLAUDE_DRAFT_MODEL: !Ref DraftModel
        FIRSTREAD_CLAUDE_ANSWER_MODEL: !Ref AnswerModel
        FIRSTREAD_CLAUDE_DEEP_MODEL: !Ref DeepModel
        FIRSTREAD_CLAUDE_SECRET: !If [UsesAnthropic, !Ref ClaudeSecret, ""]
        FIRSTREAD_TEXTRACT: !Ref Textract
        FIRSTREAD_MAIL_DOMAIN: !Ref MailDomain
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        OPENBLAS_NUM_THREADS: "1"
        ORT_DISABLE_TELEMETRY: "1" # or ONNX Runtime reports to Microsoft as it starts

Resources:
  # ---- Storage. It outlives the stack, and no lifecycle rule or TTL expires what a review may still need.

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      SSESpecification: {SSEEnabled: true}
      DeletionProtectionEnabled: !If [IsCreated, true, false]
      PointInTimeRecoverySpecification: !If
        - HasBackup
        - {PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: !Ref BackupDays}
        - {PointInTimeRecoveryEnabled: false}

  InboxBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    DependsOn: ReviewQueuePolicy # S3 tests the notification as it creates the bucket
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}}]
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerEnforced}]}
      VersioningConfiguration: {Status: Enabled}
      LifecycleConfiguration:
        Rules: [{Id: unfinished-uploads, Status: Enabled, AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}}]
      CorsConfiguration:
        CorsRules: [{AllowedMethods: [POST], AllowedOrigins: [!GetAtt Api.ApiEndpoint], MaxAge: 3600}]
      NotificationConfiguration:
        QueueConfigurations: [{Event: "s3:ObjectCreated:*", Queue: !GetAtt ReviewQueue.Arn}]

  WorkBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}}]
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerEnforced}]}
      VersioningConfiguration: {Status: Enabled}

  ResultsBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}}]
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerEnforced}]}
      VersioningConfiguration: {Status: Enabled}

  InboxBucketPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref InboxBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt InboxBucket.Arn, !Sub "${InboxBucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}
          - !If
            - HasMail
            - Sid: MailFromOurRule
              Effect: Allow
              Principal: {Service: ses.amazonaws.com}
              Action: s3:PutObject
              Resource: !Sub ${InboxBucket.Arn}/_mail/*
              Condition:
                StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}
                ArnLike:
                  aws:SourceArn: !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:receipt-rule-set/*:receipt-rule/${AWS::StackName}-contracts
            - !Ref AWS::NoValue

  WorkBucketPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref WorkBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt WorkBucket.Arn, !Sub "${WorkBucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}

  ResultsBucketPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref ResultsBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt ResultsBucket.Arn, !Sub "${ResultsBucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}

  SigningSecret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Signs Firstread's links. A new value ends every link, sign-in and API key.
      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}

  ClaudeSecret:
    Type: AWS::SecretsManager::Secret
    Condition: UsesAnthropic
    Properties:
      Description: Firstread's Anthropic API key, as plain text. It starts empty.

  # ---- Queues. The visibility timeout is six times the worker's; a worker shortens it for the job in hand.

  ReviewQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: !FindInMap [WorkerLimits, !Ref WorkerSeconds, Visibility]
      MessageRetentionPeriod: 864000
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5}

  BacklogQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: !FindInMap [WorkerLimits, !Ref WorkerSeconds, Visibility]
      MessageRetentionPeriod: 864000
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5}

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 90
      MessageRetentionPeriod: 1209600 # longer than the others', since a dead letter keeps its age

  ReviewQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref ReviewQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # Naming the bucket would be a circular reference. Workers read from the inbox alone, whoever sent the event.
          - Sid: InboxEvents
            Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt ReviewQueue.Arn
            Condition: {StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}}
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: sqs:*
            Resource: !GetAtt ReviewQueue.Arn
            Condition: {Bool: {aws:SecureTransport: "false", aws:PrincipalIsAWSService: "false"}}

  BacklogQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref BacklogQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: sqs:*
            Resource: !GetAtt BacklogQueue.Arn
            Condition: {Bool: {aws:SecureTransport: "false"}}

  DeadLetterQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref DeadLetterQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: sqs:*
            Resource: !GetAtt DeadLetterQueue.Arn
            Condition: {Bool: {aws:SecureTransport: "false"}}

  # ---- Notifications. A reviewer's own topic is made when they join a team.

  TopicKey:
    Type: AWS::KMS::Key
    Properties:
      Description: Encrypts Firstread's topics. CloudWatch can't send alarms to one that is under the AWS managed key.
      EnableKeyRotation: true
      PendingWindowInDays: 7 # the least that KMS allows between deleting a key and its end
      KeyPolicy:
        Version: "2012-10-17"
        Statement:
          - Sid: IamPoliciesDecide
            Effect: Allow
            Principal: {AWS: !Sub "arn:${AWS::Partition}:iam::${AWS::AccountId}:root"}
            Action: kms:*
            Resource: "*"
          - Sid: Alarms
            Effect: Allow
            Principal: {Service: cloudwatch.amazonaws.com}
            Action: [kms:Decrypt, kms:GenerateDataKey*]
            Resource: "*"

  OperatorTopic:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName: Firstread
      KmsMasterKeyId: !GetAtt TopicKey.Arn

  OperatorSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasOperator
    Properties: {TopicArn: !Ref OperatorTopic, Protocol: email, Endpoint: !Ref OperatorEmail}

  OperatorTopicPolicy:
    Type: AWS::SNS::TopicPolicy
    Properties:
      Topics: [!Ref OperatorTopic]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: Alarms
            Effect: Allow
            Principal: {Service: cloudwatch.amazonaws.com}
            Action: sns:Publish
            Resource: !Ref OperatorTopic
            Condition: {StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}}
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: sns:Publish
            Resource: !Ref OperatorTopic
            Condition: {Bool: {aws:SecureTransport: "false", aws:PrincipalIsAWSService: "false"}}

  EventsTopic:
    Type: AWS::SNS::Topic
    Properties:
      KmsMasterKeyId: !GetAtt TopicKey.Arn

  EventsTopicPolicy:
    Type: AWS::SNS::TopicPolicy
    Properties:
      Topics: [!Ref EventsTopic]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: sns:Publish
            Resource: !Ref EventsTopic
            Condition: {Bool: {aws:SecureTransport: "false"}}

  # ---- Mail. SES writes each message to the inbox as it came, with its own verdicts in the headers.

  MailRules:
    Type: AWS::SES::ReceiptRuleSet
    Condition: MakesMailRules
    Properties: {RuleSetName: !Ref AWS::StackName}

  MailRule:
    Type: AWS::SES::ReceiptRule
    Condition: TakesMail
    DependsOn: InboxBucketPolicy # SES writes a test object as it creates the rule; the bucket can't be deleted after that
    Properties:
      RuleSetName: !If [MakesMailRules, !Ref MailRules, !Ref MailRuleSet]
      Rule:
        Name: !Sub ${AWS::StackName}-contracts
        Enabled: true
        ScanEnabled: true
        TlsPolicy: Require
        Recipients: [!Ref MailDomain]
        Actions: [{S3Action: {BucketName: !Ref InboxBucket, ObjectKeyPrefix: _mail/}}]

  # ---- Rights, by job. Each role below takes only those of its own jobs.

  RecordsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Keep Firstread's records and queue its jobs.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem]
            Resource: !GetAtt Table.Arn
          - Effect: Allow
            Action: sqs:SendMessage* # one action on AWS; the emulator counts the batch form as another
            Resource: [!GetAtt ReviewQueue.Arn, !GetAtt BacklogQueue.Arn]

  AdvancePolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Move a Firstread review on, publish its results and tell its reviewers.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [s3:GetObject, s3:PutObject]
            Resource: [!Sub "${WorkBucket.Arn}/*", !Sub "${ResultsBucket.Arn}/*"]
          - Effect: Allow
            Action: s3:ListBucket # without it a missing file is answered with 403, not 404
            Resource: [!GetAtt WorkBucket.Arn, !GetAtt ResultsBucket.Arn]
          # A failed review that is run again starts by dropping its checkpoints.
          - {Effect: Allow, Action: s3:ListBucketVersions, Resource: !GetAtt WorkBucket.Arn}
          - Effect: Allow
            Action: [s3:DeleteObject, s3:DeleteObjectVersion]
            Resource: !Sub ${WorkBucket.Arn}/*/checkpoints/*
          - Effect: Allow
            Action: secretsmanager:GetSecretValue
            Resource: !GetAtt SigningSecret.Id
          - Effect: Allow
            Action: sns:Publish
            Resource:
              - !Ref OperatorTopic
              - !Ref EventsTopic
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:${AWS::StackName}_reviewer_*
          - Effect: Allow
            Action: [kms:Decrypt, kms:GenerateDataKey*]
            Resource: !GetAtt TopicKey.Arn
          - !If
            - HasMail
            - Effect: Allow
              Action: [ses:SendEmail, ses:SendRawEmail]
              Resource:
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/${MailDomain}
                # An identity that has a default set can't send without this.
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/*
            - !Ref AWS::NoValue

  ReadInboxPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: List and read Firstread's inbox.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [s3:GetObject, s3:GetObjectVersion]
            Resource: !Sub ${InboxBucket.Arn}/*
          - Effect: Allow
            Action: [s3:ListBucket, s3:ListBucketVersions]
            Resource: !GetAtt InboxBucket.Arn

  ErasePolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Erase every version of a Firstread review's files.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: s3:ListBucketVersions
            Resource: [!GetAtt InboxBucket.Arn, !GetAtt WorkBucket.Arn, !GetAtt ResultsBucket.Arn]
          - Effect: Allow
            Action: [s3:DeleteObject, s3:DeleteObjectVersion]
            Resource: [!Sub "${InboxBucket.Arn}/*", !Sub "${WorkBucket.Arn}/*", !Sub "${ResultsBucket.Arn}/*"]

  ClaudePolicy:
    Type: AWS::IAM::ManagedPolicy
    Condition: UsesClaude
    Properties:
      Description: Call Claude for Firstread.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - !If
            - UsesBedrock
            - Effect: Allow
              Action: bedrock:InvokeModel
              Resource:
                - !Sub arn:${AWS::Partition}:bedrock:*::foundation-model/anthropic.claude-*
                - !Sub arn:${AWS::Partition}:bedrock:${AWS::Region}:${AWS::AccountId}:inference-profile/*anthropic.claude-*
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: !GetAtt ClaudeSecret.Id

  TextractPolicy:
    Type: AWS::IAM::ManagedPolicy
    Condition: UsesTextract
    Properties:
      Description: Read scanned pages for Firstread.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [textract:StartDocumentTextDetection, textract:GetDocumentTextDetection]
            Resource: "*" # these actions have no resources

  CommandLinePolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: With the other four of the output CommandLinePolicies, all that `firstread --stack` needs.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: cloudformation:DescribeStacks
            Resource: !Sub arn:${AWS::Partition}:cloudformation:${AWS::Region}:${AWS::AccountId}:stack/${AWS::StackName}/*
          - {Effect: Allow, Action: s3:PutObject, Resource: !Sub "${InboxBucket.Arn}/*"}
          - Effect: Allow
            Action: [sns:CreateTopic, sns:DeleteTopic, sns:SetTopicAttributes, sns:Subscribe]
            Resource: !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:${AWS::StackName}_reviewer_*
          - Effect: Allow
            Action: sns:ListSubscriptionsByTopic
            Resource:
              - !Ref OperatorTopic
              - !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:${AWS::StackName}_reviewer_*
          - {Effect: Allow, Action: sqs:GetQueueAttributes, Resource: !GetAtt DeadLetterQueue.Arn}
          - {Effect: Allow, Action: [cloudwatch:DescribeAlarms, lambda:GetAccountSettings], Resource: "*"}
          - !If
            - UsesAnthropic
            - {Effect: Allow, Action: secretsmanager:GetSecretValue, Resource: !GetAtt ClaudeSecret.Id}
            - !Ref AWS::NoValue
          - !If # for `ask` and `doctor`
            - UsesBedrock
            - Effect: Allow
              Action: bedrock:InvokeModel
              Resource:
                - !Sub arn:${AWS::Partition}:bedrock:*::foundation-model/anthropic.claude-*
                - !Sub arn:${AWS::Partition}:bedrock:${AWS::Region}:${AWS::AccountId}:inference-profile/*anthropic.claude-*
            - !Ref AWS::NoValue

  # ---- Functions

  Worker:
    Type: AWS::Serverless::Function
    Properties:
      Handler: firstread.aws.handlers.worker.handler
      Role: !GetAtt WorkerRole.Arn
      Timeout: !Ref WorkerSeconds
      EphemeralStorage: {Size: 2048} # a large backlog's register is sorted and written on disk
      LoggingConfig: {LogGroup: !Ref WorkerLogs}
      Events:
        Reviews:
          Type: SQS
          Properties:
            Queue: !GetAtt ReviewQueue.Arn
            BatchSize: 1 # so that a file that crashes or hangs its worker fails alone
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: !FindInMap [Workers, !Ref ReviewConcurrency, Count]}
        Backlogs:
          Type: SQS
          Properties:
            Queue: !GetAtt BacklogQueue.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: !FindInMap [Workers, !Ref BacklogConcurrency, Count]}

  WorkerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]
      ManagedPolicyArns:
        - !Ref RecordsPolicy
        - !Ref AdvancePolicy
        - !Ref ReadInboxPolicy
        - !If [UsesClaude, !Ref ClaudePolicy, !Ref AWS::NoValue]
        - !If [UsesTextract, !Ref TextractPolicy, !Ref AWS::NoValue]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt WorkerLogs.Arn}
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:ChangeMessageVisibility, sqs:GetQueueAttributes]
                Resource: [!GetAtt ReviewQueue.Arn, !GetAtt BacklogQueue.Arn]

  WorkerLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}

  Pages:
    Type: AWS::Serverless::Function
    Properties:
      Handler: firstread.aws.handlers.pages.handler
      Role: !GetAtt PagesRole.Arn
      Timeout: 29 # the API waits 30 s
      LoggingConfig: {LogGroup: !Ref PagesLogs}

  PagesRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]
      ManagedPolicyArns:
        - !Ref RecordsPolicy
        - !Ref AdvancePolicy
        - !If [UsesClaude, !Ref ClaudePolicy, !Ref AWS::NoValue] # for questions about a contract
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt PagesLogs.Arn}
              - {Effect: Allow, Action: s3:PutObject, Resource: !Sub "${InboxBucket.Arn}/*"} # signs the upload form

  PagesLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}

  Sweeper:
    Type: AWS::Serverless::Function
    Properties:
      Handler: firstread.aws.handlers.sweeper.handler
      Role: !GetAtt SweeperRole.Arn
      Timeout: 58 # over before the next one starts
      EventInvokeConfig: {MaximumRetryAttempts: 0}
      LoggingConfig: {LogGroup: !Ref SweeperLogs}
      Events:
        EveryMinute:
          Type: Schedule
          Properties: {Schedule: rate(1 minute)}

  SweeperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]
      ManagedPolicyArns:
        - !Ref RecordsPolicy
        - !Ref AdvancePolicy
        - !Ref ErasePolicy
        - !If [UsesAnthropic, !Ref ClaudePolicy, !Ref AWS::NoValue] # to delete finished batches
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt SweeperLogs.Arn}
              - {Effect: Allow, Action: [sqs:ReceiveMessage, sqs:DeleteMessage], Resource: !GetAtt DeadLetterQueue.Arn}

  SweeperLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}

  BacklogStarter:
    Type: AWS::Serverless::Function
    Condition: HasBacklogSchedule
    Properties:
      Handler: firstread.aws.handlers.backlog.handler
      Role: !GetAtt BacklogStarterRole.Arn
      Timeout: 120
      MemorySize: 1024
      LoggingConfig: {LogGroup: !Ref SweeperLogs}
      Events:
        Schedule:
          Type: Schedule
          Properties: {Schedule: !Ref BacklogSchedule}

  BacklogStarterRole:
    Type: AWS::IAM::Role
    Condition: HasBacklogSchedule
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]
      ManagedPolicyArns: [!Ref RecordsPolicy, !Ref AdvancePolicy, !Ref ReadInboxPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt SweeperLogs.Arn}

  # ---- The pages' address

  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties: {Name: !Ref AWS::StackName, ProtocolType: HTTP}

  ApiIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt Pages.Arn
      PayloadFormatVersion: "2.0"

  ApiRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref Api, RouteKey: $default, Target: !Sub "integrations/${ApiIntegration}"}

  ApiStage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings: {ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100}
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        # Never the path: it holds the reviewer's link.
        Format: >-
          {"request":"$context.requestId","time":"$context.requestTime","ip":"$context.identity.sourceIp",
          "method":"$context.httpMethod","status":"$context.status","milliseconds":"$context.responseLatency"}

  ApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Pages
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  AccessLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      # Under any other name, each group adds to the account's log policy, which holds only 5,120 characters.
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}/access
      RetentionInDays: !Ref LogDays

  # ---- Alarms. docs/runbook.md says what to do about each.

  JobsGivenUpAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/JobsGivenUp
      AlarmDescription: A job failed five times and was given up.
      Namespace: Firstread
      MetricName: DeadLetters
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  JobsFailingAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/JobsFailing
      AlarmDescription: Jobs are failing and being tried again.
      Namespace: Firstread
      MetricName: JobsFailed
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  ModelFailingAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: UsesClaude
    Properties:
      AlarmName: !Sub ${AWS::StackName}/ModelFailing
      AlarmDescription: A request to Claude failed and was given up.
      Namespace: Firstread
      MetricName: ModelRequestsFailed
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  WorkerCrashAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/WorkerCrash
      AlarmDescription: A worker crashed or ran out of time.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref Worker}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  WorkerThrottledAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/WorkerThrottled
      AlarmDescription: The account's Lambda concurrency is used up.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{Name: FunctionName, Value: !Ref Worker}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  ReviewsWaitingAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/ReviewsWaiting
      AlarmDescription: A contract has waited half an hour for a worker.
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt ReviewQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1800
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  BacklogWaitingAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/BacklogWaiting
      AlarmDescription: A backlog's contract has waited a day for a worker.
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt BacklogQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 86400
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  DeadLettersStuckAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/DeadLettersStuck
      AlarmDescription: The sweeper can't clear a dead letter.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  SweeperStoppedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/SweeperStopped
      AlarmDescription: No sweep has finished for 15 minutes, or none has yet.
      Namespace: AWS/Lambda
      MetricName: Errors # 0 or 1 for each run
      Dimensions: [{Name: FunctionName, Value: !Ref Sweeper}]
      Statistic: Minimum
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      # A new alarm starts with insufficient data, and only a change of state mails. So silence rings after a first run.
      TreatMissingData: missing
      AlarmActions: [!Ref OperatorTopic]
      InsufficientDataActions: [!Ref OperatorTopic]

  SweeperBehindAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/SweeperBehind
      AlarmDescription: The sweeper is ten minutes behind, so restarts and reminders are late.
      Namespace: Firstread
      MetricName: SweeperLag
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Minimum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 600
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  PagesFailingAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}/PagesFailing
      AlarmDescription: Reviewers are getting errors.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 3
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  BacklogNotStartedAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasBacklogSchedule
    Properties:
      AlarmName: !Sub ${AWS::StackName}/BacklogNotStarted
      AlarmDescription: The scheduled backlog did not start.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref BacklogStarter}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref OperatorTopic]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 8, "properties": {"title": "Jobs", "region": "${AWS::Region}", "stat": "Sum",
            "metrics": [["Firstread", "JobsDone", "service", "${AWS::StackName}"],
                        [".", "JobsFailed", ".", "."], [".", "DeadLetters", ".", "."], [".", "ModelRequestsFailed", ".", "."]]}},
          {"type": "metric", "width": 8, "properties": {"title": "Waiting jobs", "region": "${AWS::Region}", "stat": "Maximum",
            "metrics": [["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${ReviewQueue.QueueName}", {"label": "Reviews"}],
                        ["...", "${BacklogQueue.QueueName}", {"label": "Backlogs"}],
                        ["...", "${DeadLetterQueue.QueueName}", {"label": "Dead letters"}]]}},
          {"type": "metric", "width": 8, "properties": {"title": "Milliseconds, 95th percentile", "region": "${AWS::Region}", "stat": "p95",
            "metrics": [["AWS/Lambda", "Duration", "FunctionName", "${Worker}", {"label": "Worker"}],
                        ["...", "${Pages}", {"label": "Pages"}]]}},
          {"type": "metric", "width": 8, "properties": {"title": "Workers", "region": "${AWS::Region}", "stat": "Sum",
            "metrics": [["AWS/Lambda", "ConcurrentExecutions", "FunctionName", "${Worker}", {"stat": "Maximum"}],
                        [".", "Errors", ".", "."], [".", "Throttles", ".", "."]]}},
          {"type": "metric", "width": 8, "properties": {"title": "Pages", "region": "${AWS::Region}", "stat": "Sum",
            "metrics": [["AWS/ApiGateway", "Count", "ApiId", "${Api}"], [".", "4xx", ".", "."], [".", "5xx", ".", "."]]}},
          {"type": "metric", "width": 8, "properties": {"title": "Seconds that the sweeper is behind", "region": "${AWS::Region}", "stat": "Maximum",
            "metrics": [["Firstread", "SweeperLag", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "properties": {"title": "Table", "region": "${AWS::Region}", "stat": "Sum",
            "metrics": [["AWS/DynamoDB", "ConsumedWriteCapacityUnits", "TableName", "${Table}"],
                        [".", "WriteThrottleEvents", ".", "."], [".", "ReadThrottleEvents", ".", "."]]}}
        ]}

Outputs:
  BaseUrl:
    Description: The pages' address.
    Value: !GetAtt Api.ApiEndpoint
  InboxBucket:
    Description: Put contracts under <team>/, playbooks under <team>/playbooks/ and backlogs under <team>/backlog/.
    Value: !Ref InboxBucket
  ResultsBucket:
    Description: Memos, redlines and registers.
    Value: !Ref ResultsBucket
  EventsTopic:
    Description: For programs. A JSON message for each change of status, with no link.
    Value: !Ref EventsTopic
  OperatorTopic:
    Description: Alarms, and the notices of a team that has no reviewer.
    Value: !Ref OperatorTopic
  ClaudeSecret:
    Condition: UsesAnthropic
    Description: Put the Anthropic API key here.
    Value: !Ref ClaudeSecret
  CommandLinePolicies:
    Description: Attach these to whoever runs `firstread --stack`. They reach every team's contracts.
    Value: !Join [",", [!Ref CommandLinePolicy, !Ref RecordsPolicy, !Ref AdvancePolicy, !Ref ReadInboxPolicy, !Ref ErasePolicy]]
  Dashboard: {Value: !Ref Dashboard}
  # The rest tell `firstread --stack` where the parts are.
  Table: {Value: !Ref Table}
  WorkBucket: {Value: !Ref WorkBucket}
  ReviewQueue: {Value: !Ref ReviewQueue}
  BacklogQueue: {Value: !Ref BacklogQueue}
  DeadLetterQueue: {Value: !Ref DeadLetterQueue}
  ReviewerTopics:
    Value: !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:${AWS::StackName}_reviewer_
  TopicKey: {Value: !GetAtt TopicKey.Arn}
  SigningSecret: {Value: !Ref SigningSecret}
  Engine: {Value: !Ref Engine}
  ClaudeProvider: {Value: !Ref ClaudeProvider}
  ClaudeSettings:
    Value: !Sub "provider=${ClaudeProvider};workspace_id=${ClaudeWorkspaceId};\
      bedrock_region=${AWS::Region};bedrock_geography=${BedrockGeography};extract_model=${ExtractModel};\
      judge_model=${JudgeModel};draft_model=${DraftModel};answer_model=${AnswerModel};deep_model=${DeepModel}"
  Textract: {Value: !Ref Textract}
  MailDomain: {Condition: HasMail, Value: !Ref MailDomain}
  ReviewConcurrency: {Value: !Ref ReviewConcurrency}
  BacklogConcurrency: {Value: !Ref BacklogConcurrency}
