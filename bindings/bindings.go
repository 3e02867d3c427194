// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// Action is an auto generated low-level Go binding around an user-defined struct.
type Action struct {
	ActionHash [32]byte
	Target     common.Address
	Amount     *big.Int
	Ref        [32]byte
	Payload    *big.Int
	Details    *big.Int
}

// Evidence is an auto generated low-level Go binding around an user-defined struct.
type Evidence struct {
	Proof     []byte
	Beta      *big.Int
	Size      *big.Int
	Verifier  common.Address
	LogHead   [32]byte
	Submitter common.Address
	Signature []byte
	Lineage   []Terms
	Data      [][]byte
	Consents  [][]byte
}

// ModelRegistryVerifierEntry is an auto generated low-level Go binding around an user-defined struct.
type ModelRegistryVerifierEntry struct {
	Size     *big.Int
	Verifier common.Address
	KeyHash  [32]byte
}

// Terms is an auto generated low-level Go binding around an user-defined struct.
type Terms struct {
	Document         [32]byte
	PolicyRoot       *big.Int
	Facts            [32]byte
	Model            [32]byte
	SessionKey       common.Address
	Approver         common.Address
	Asset            common.Address
	Total            *big.Int
	PerDay           *big.Int
	PerDayUnapproved *big.Int
	Start            *big.Int
	Expiry           *big.Int
	UtcOffset        int32
	Parent           [32]byte
	RuleMask         *big.Int
}

// ModelRegistryMetaData contains all meta data concerning the ModelRegistry contract.
var ModelRegistryMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"isActive\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"models\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"publisher\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"retired\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"publish\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"weights\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"featurizer\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"verifiers\",\"type\":\"tuple[]\",\"internalType\":\"structModelRegistry.VerifierEntry[]\",\"components\":[{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"keyHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"retire\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"verifierAddress\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verifierCodeHash\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"ModelPublished\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"publisher\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"version\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"weights\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"featurizer\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"verifiers\",\"type\":\"tuple[]\",\"indexed\":false,\"internalType\":\"structModelRegistry.VerifierEntry[]\",\"components\":[{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"keyHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ModelRetired\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyPublished\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"BadSizes\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoCode\",\"inputs\":[{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotPublisher\",\"inputs\":[]}]",
	ID:  "ModelRegistry",
	Bin: "0x60808060405234601557610868908161001a8239f35b5f80fdfe60808060405260033611610011575f80fd5b5f3560e01c9081631bf642e014610728575080631e0f81bc1461026c5780631f2b6f231461017c5780635c36901c146100f9578063d2fdd381146100ca5763e236f46b1461005d575f80fd5b346100c65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c6576004355f525f6020526040805f205460ff82519173ffffffffffffffffffffffffffffffffffffffff8116835260a01c1615156020820152f35b5f80fd5b346100c6576100d836610768565b905f52600160205260405f20905f52602052602060405f2054604051908152f35b346100c65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c657600435805f525f60205273ffffffffffffffffffffffffffffffffffffffff60405f205416151580610162575b6020906040519015158152f35b505f525f602052602060ff60405f205460a01c1615610155565b346100c65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c657600435805f525f60205273ffffffffffffffffffffffffffffffffffffffff60405f205416330361024457805f525f60205260405f20740100000000000000000000000000000000000000007fffffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffff8254161790557fc1e1fc7dcb7b78152bbbebcc9bfc4303f755c220596b6514d46edb9ad83d21555f80a2005b7f6cc8883a000000000000000000000000000000000000000000000000000000005f5260045ffd5b346100c65760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c65760043563ffffffff81168091036100c6576024356044359160643567ffffffffffffffff81116100c657366023820112156100c657806004013567ffffffffffffffff81116100c657602482019160243691606084020101116100c657801561068e576040517f6e6979616d2f6d6f64656c2f310000000000000000000000000000000000000060208201523360408201528360608201528460808201528560a082015260a0815261034e60c08261079c565b5f5b82811061057b57505f60208092604051918183925191829101835e8101838152039060025afa15610570575f5192835f525f60205273ffffffffffffffffffffffffffffffffffffffff60405f205416610544575f84815260208190526040812080547fffffffffffffffffffffffff000000000000000000000000000000000000000016331790555b8281106104945750819086604051966080880192885260208801526040870152608060608701525260a0840191905f905b80821061044857505050817fcc6c7c67f3f817e743728f00f319344f124f24c6783c2ec5beafdfd94837a3428460209533940390a3604051908152f35b9091928335815260208401359073ffffffffffffffffffffffffffffffffffffffff82168092036100c6576060816001936020839401526040870135604082015201940192019061040b565b806104ad60206104a7600194878961080a565b01610847565b3f865f528260205260405f206104c483878961080a565b355f5260205260405f20556104df60206104a783878961080a565b865f52600260205260405f206104f683878961080a565b355f5260205273ffffffffffffffffffffffffffffffffffffffff60405f2091167fffffffffffffffffffffffff0000000000000000000000000000000000000000825416179055016103da565b837fd0aee516000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6040513d5f823e3d90fd5b9061058782848661080a565b803590836106c0575f5b82118015906106b6575b61068e57602081016105ac81610847565b3b1561064457926020809361063d9360406105c8600198610847565b3f918151928584019485528284015201356060820152606081526105ed60808261079c565b6040519584879551918291018587015e840190838201905f8252519283915e01015f8152037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261079c565b9101610350565b61066273ffffffffffffffffffffffffffffffffffffffff91610847565b7f674520b6000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f4a160f71000000000000000000000000000000000000000000000000000000005f5260045ffd5b506040821161059b565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff84018481116106fb576106f590868861080a565b35610591565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b346100c65760209061073936610768565b905f526002835260405f20905f52825273ffffffffffffffffffffffffffffffffffffffff60405f2054168152f35b7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc60409101126100c6576004359060243590565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176107dd57604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b919081101561081a576060020190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b3573ffffffffffffffffffffffffffffffffffffffff811681036100c6579056",
}

// ModelRegistry is an auto generated Go binding around an Ethereum contract.
type ModelRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ModelRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewModelRegistry creates a new instance of ModelRegistry.
func NewModelRegistry() *ModelRegistry {
	parsed, err := ModelRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ModelRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ModelRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackIsActive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c36901c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isActive(bytes32 commitment) view returns(bool)
func (modelRegistry *ModelRegistry) PackIsActive(commitment [32]byte) []byte {
	enc, err := modelRegistry.abi.Pack("isActive", commitment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsActive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c36901c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isActive(bytes32 commitment) view returns(bool)
func (modelRegistry *ModelRegistry) TryPackIsActive(commitment [32]byte) ([]byte, error) {
	return modelRegistry.abi.Pack("isActive", commitment)
}

// UnpackIsActive is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c36901c.
//
// Solidity: function isActive(bytes32 commitment) view returns(bool)
func (modelRegistry *ModelRegistry) UnpackIsActive(data []byte) (bool, error) {
	out, err := modelRegistry.abi.Unpack("isActive", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackModels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe236f46b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function models(bytes32 commitment) view returns(address publisher, bool retired)
func (modelRegistry *ModelRegistry) PackModels(commitment [32]byte) []byte {
	enc, err := modelRegistry.abi.Pack("models", commitment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackModels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe236f46b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function models(bytes32 commitment) view returns(address publisher, bool retired)
func (modelRegistry *ModelRegistry) TryPackModels(commitment [32]byte) ([]byte, error) {
	return modelRegistry.abi.Pack("models", commitment)
}

// ModelsOutput serves as a container for the return parameters of contract
// method Models.
type ModelsOutput struct {
	Publisher common.Address
	Retired   bool
}

// UnpackModels is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe236f46b.
//
// Solidity: function models(bytes32 commitment) view returns(address publisher, bool retired)
func (modelRegistry *ModelRegistry) UnpackModels(data []byte) (ModelsOutput, error) {
	out, err := modelRegistry.abi.Unpack("models", data)
	outstruct := new(ModelsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Publisher = *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	outstruct.Retired = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
}

// PackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e0f81bc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function publish(uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers) returns(bytes32 commitment)
func (modelRegistry *ModelRegistry) PackPublish(version uint32, weights [32]byte, featurizer [32]byte, verifiers []ModelRegistryVerifierEntry) []byte {
	enc, err := modelRegistry.abi.Pack("publish", version, weights, featurizer, verifiers)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e0f81bc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function publish(uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers) returns(bytes32 commitment)
func (modelRegistry *ModelRegistry) TryPackPublish(version uint32, weights [32]byte, featurizer [32]byte, verifiers []ModelRegistryVerifierEntry) ([]byte, error) {
	return modelRegistry.abi.Pack("publish", version, weights, featurizer, verifiers)
}

// UnpackPublish is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1e0f81bc.
//
// Solidity: function publish(uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers) returns(bytes32 commitment)
func (modelRegistry *ModelRegistry) UnpackPublish(data []byte) ([32]byte, error) {
	out, err := modelRegistry.abi.Unpack("publish", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackRetire is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1f2b6f23.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function retire(bytes32 commitment) returns()
func (modelRegistry *ModelRegistry) PackRetire(commitment [32]byte) []byte {
	enc, err := modelRegistry.abi.Pack("retire", commitment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRetire is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1f2b6f23.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function retire(bytes32 commitment) returns()
func (modelRegistry *ModelRegistry) TryPackRetire(commitment [32]byte) ([]byte, error) {
	return modelRegistry.abi.Pack("retire", commitment)
}

// PackVerifierAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bf642e0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifierAddress(bytes32 commitment, uint256 size) view returns(address)
func (modelRegistry *ModelRegistry) PackVerifierAddress(commitment [32]byte, size *big.Int) []byte {
	enc, err := modelRegistry.abi.Pack("verifierAddress", commitment, size)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifierAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bf642e0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifierAddress(bytes32 commitment, uint256 size) view returns(address)
func (modelRegistry *ModelRegistry) TryPackVerifierAddress(commitment [32]byte, size *big.Int) ([]byte, error) {
	return modelRegistry.abi.Pack("verifierAddress", commitment, size)
}

// UnpackVerifierAddress is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1bf642e0.
//
// Solidity: function verifierAddress(bytes32 commitment, uint256 size) view returns(address)
func (modelRegistry *ModelRegistry) UnpackVerifierAddress(data []byte) (common.Address, error) {
	out, err := modelRegistry.abi.Unpack("verifierAddress", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackVerifierCodeHash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd2fdd381.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifierCodeHash(bytes32 commitment, uint256 size) view returns(bytes32)
func (modelRegistry *ModelRegistry) PackVerifierCodeHash(commitment [32]byte, size *big.Int) []byte {
	enc, err := modelRegistry.abi.Pack("verifierCodeHash", commitment, size)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifierCodeHash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd2fdd381.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifierCodeHash(bytes32 commitment, uint256 size) view returns(bytes32)
func (modelRegistry *ModelRegistry) TryPackVerifierCodeHash(commitment [32]byte, size *big.Int) ([]byte, error) {
	return modelRegistry.abi.Pack("verifierCodeHash", commitment, size)
}

// UnpackVerifierCodeHash is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd2fdd381.
//
// Solidity: function verifierCodeHash(bytes32 commitment, uint256 size) view returns(bytes32)
func (modelRegistry *ModelRegistry) UnpackVerifierCodeHash(data []byte) ([32]byte, error) {
	out, err := modelRegistry.abi.Unpack("verifierCodeHash", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// ModelRegistryModelPublished represents a ModelPublished event raised by the ModelRegistry contract.
type ModelRegistryModelPublished struct {
	Commitment [32]byte
	Publisher  common.Address
	Version    uint32
	Weights    [32]byte
	Featurizer [32]byte
	Verifiers  []ModelRegistryVerifierEntry
	Raw        *types.Log // Blockchain specific contextual infos
}

const ModelRegistryModelPublishedEventName = "ModelPublished"

// ContractEventName returns the user-defined event name.
func (ModelRegistryModelPublished) ContractEventName() string {
	return ModelRegistryModelPublishedEventName
}

// UnpackModelPublishedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ModelPublished(bytes32 indexed commitment, address indexed publisher, uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers)
func (modelRegistry *ModelRegistry) UnpackModelPublishedEvent(log *types.Log) (*ModelRegistryModelPublished, error) {
	event := "ModelPublished"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != modelRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ModelRegistryModelPublished)
	if len(log.Data) > 0 {
		if err := modelRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range modelRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ModelRegistryModelRetired represents a ModelRetired event raised by the ModelRegistry contract.
type ModelRegistryModelRetired struct {
	Commitment [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const ModelRegistryModelRetiredEventName = "ModelRetired"

// ContractEventName returns the user-defined event name.
func (ModelRegistryModelRetired) ContractEventName() string {
	return ModelRegistryModelRetiredEventName
}

// UnpackModelRetiredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ModelRetired(bytes32 indexed commitment)
func (modelRegistry *ModelRegistry) UnpackModelRetiredEvent(log *types.Log) (*ModelRegistryModelRetired, error) {
	event := "ModelRetired"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != modelRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ModelRegistryModelRetired)
	if len(log.Data) > 0 {
		if err := modelRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range modelRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (modelRegistry *ModelRegistry) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["AlreadyPublished"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackAlreadyPublishedError(raw[4:])
	}
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["BadSizes"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackBadSizesError(raw[4:])
	}
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["NoCode"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackNoCodeError(raw[4:])
	}
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["NotPublisher"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackNotPublisherError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ModelRegistryAlreadyPublished represents a AlreadyPublished error raised by the ModelRegistry contract.
type ModelRegistryAlreadyPublished struct {
	Commitment [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyPublished(bytes32 commitment)
func ModelRegistryAlreadyPublishedErrorID() common.Hash {
	return common.HexToHash("0xd0aee51620d79c28c115990acd3da4b0a78507f71e79228ca2a81d53f4759cbf")
}

// UnpackAlreadyPublishedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyPublished(bytes32 commitment)
func (modelRegistry *ModelRegistry) UnpackAlreadyPublishedError(raw []byte) (*ModelRegistryAlreadyPublished, error) {
	out := new(ModelRegistryAlreadyPublished)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "AlreadyPublished", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ModelRegistryBadSizes represents a BadSizes error raised by the ModelRegistry contract.
type ModelRegistryBadSizes struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadSizes()
func ModelRegistryBadSizesErrorID() common.Hash {
	return common.HexToHash("0x4a160f7195ee3b53beb8bbaaabd02737ab67d7f99ee7bf3fe0ab78d6bad98a1d")
}

// UnpackBadSizesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadSizes()
func (modelRegistry *ModelRegistry) UnpackBadSizesError(raw []byte) (*ModelRegistryBadSizes, error) {
	out := new(ModelRegistryBadSizes)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "BadSizes", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ModelRegistryNoCode represents a NoCode error raised by the ModelRegistry contract.
type ModelRegistryNoCode struct {
	Verifier common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoCode(address verifier)
func ModelRegistryNoCodeErrorID() common.Hash {
	return common.HexToHash("0x674520b6bb5a7851149439c2748026005a69a70a0b4e6c410abbfac42015a2a9")
}

// UnpackNoCodeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoCode(address verifier)
func (modelRegistry *ModelRegistry) UnpackNoCodeError(raw []byte) (*ModelRegistryNoCode, error) {
	out := new(ModelRegistryNoCode)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "NoCode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ModelRegistryNotPublisher represents a NotPublisher error raised by the ModelRegistry contract.
type ModelRegistryNotPublisher struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotPublisher()
func ModelRegistryNotPublisherErrorID() common.Hash {
	return common.HexToHash("0x6cc8883ab475c43559283543618b3853c17caef01cd6b37027cde787f60ba6e6")
}

// UnpackNotPublisherError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotPublisher()
func (modelRegistry *ModelRegistry) UnpackNotPublisherError(raw []byte) (*ModelRegistryNotPublisher, error) {
	out := new(ModelRegistryNotPublisher)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "NotPublisher", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCMetaData contains all meta data concerning the TestUSDC contract.
var TestUSDCMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"DOMAIN_SEPARATOR\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"allowance\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"authorizationState\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"balanceOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"decimals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"name\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"symbol\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totalSupply\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transfer\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferFrom\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferWithAuthorization\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferWithAuthorization\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"v\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"version\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"pure\"},{\"type\":\"event\",\"name\":\"Approval\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"AuthorizationUsed\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Transfer\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AuthorizationAlreadyUsed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"AuthorizationNotCurrent\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ERC20InsufficientAllowance\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"allowance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InsufficientBalance\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidApprover\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidReceiver\",\"inputs\":[{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSender\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSpender\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidAuthorization\",\"inputs\":[]}]",
	ID:  "TestUSDC",
	Bin: "0x60806040523461032957604080519081016001600160401b03811182821017610231576040908152600982526854657374205553444360b81b602083015280519081016001600160401b038111828210176102315760405260048152635553444360e01b602082015281516001600160401b03811161023157600354600181811c9116801561031f575b602082101461021357601f81116102b1575b50602092601f821160011461025057928192935f92610245575b50508160011b915f199060031b1c1916176003555b80516001600160401b03811161023157600454600181811c91168015610227575b602082101461021357601f81116101a5575b50602091601f8211600114610145579181925f9261013a575b50508160011b915f199060031b1c1916176004555b604051610fad908161032e8239f35b015190505f80610116565b601f1982169260045f52805f20915f5b85811061018d57508360019510610175575b505050811b0160045561012b565b01515f1960f88460031b161c191690555f8080610167565b91926020600181928685015181550194019201610155565b818111156100fd5760045f52601f820160051c7f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b6020841061020b575b81601f9101920160051c03905f5b8281106101fe5750506100fd565b5f828201556001016101f0565b5f91506101e2565b634e487b7160e01b5f52602260045260245ffd5b90607f16906100eb565b634e487b7160e01b5f52604160045260245ffd5b015190505f806100b5565b601f1982169360035f52805f20915f5b8681106102995750836001959610610281575b505050811b016003556100ca565b01515f1960f88460031b161c191690555f8080610273565b91926020600181928685015181550194019201610260565b8181111561009b5760035f52601f820160051c7fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b60208410610317575b81601f9101920160051c03905f5b82811061030a57505061009b565b5f828201556001016102fc565b5f91506102ee565b90607f1690610089565b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c806306fdde0314610855578063095ea7b3146107c657806318160ddd146107a957806323b872dd14610633578063313ce567146106185780633644e515146105f657806340c10f191461051557806354fd4d50146104be57806370a082311461047a57806395d89b411461033f578063a9059cbb1461030e578063cf0929951461021e578063dd62ed3e146101b0578063e3ee160e146101175763e94a0102146100bd575f80fd5b346101135760406003193601126101135773ffffffffffffffffffffffffffffffffffffffff6100eb6108b8565b165f52600560205260405f206024355f52602052602060ff60405f2054166040519015158152f35b5f80fd5b3461011357610120600319360112610113576101316108b8565b6101396108db565b60c4359060ff82168203610113576101ae927fff000000000000000000000000000000000000000000000000000000000000006040519360e435602086015261010435604086015260f81b166060840152604183526101996061846108fe565b60a43591608435916064359160443591610acb565b005b34610113576040600319360112610113576101c96108b8565b73ffffffffffffffffffffffffffffffffffffffff6101e66108db565b91165f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f2091165f52602052602060405f2054604051908152f35b346101135760e0600319360112610113576102376108b8565b61023f6108db565b9060c4359167ffffffffffffffff831161011357366023840112156101135782600401359167ffffffffffffffff83116102e157604051926102a9601f82017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe016602001856108fe565b8084523660248287010111610113576020815f9260246101ae9801838801378501015260a43591608435916064359160443591610acb565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b346101135760406003193601126101135761033461032a6108b8565b6024359033610cca565b602060405160018152f35b34610113575f600319360112610113576040515f6004548060011c90600181168015610470575b6020831081146104435782855290811561040157506001146103a3575b61039f83610393818503826108fe565b60405191829182610870565b0390f35b60045f9081527f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b939250905b8082106103e757509091508101602001610393610383565b9192600181602092548385880101520191019092916103cf565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001660208086019190915291151560051b840190910191506103939050610383565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691610366565b346101135760206003193601126101135773ffffffffffffffffffffffffffffffffffffffff6104a86108b8565b165f525f602052602060405f2054604051908152f35b34610113575f6003193601126101135761039f6040516104df6040826108fe565b600181527f3200000000000000000000000000000000000000000000000000000000000000602082015260405191829182610870565b346101135760406003193601126101135761052e6108b8565b73ffffffffffffffffffffffffffffffffffffffff1660243581156105ca576002549080820180921161059d5760207fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef915f9360025584845283825260408420818154019055604051908152a3005b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7fec442f05000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b34610113575f600319360112610113576020610610610a2b565b604051908152f35b34610113575f60031936011261011357602060405160068152f35b346101135760606003193601126101135761064c6108b8565b6106546108db565b6044359073ffffffffffffffffffffffffffffffffffffffff831692835f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f5260205260405f20547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff81106106d0575b506103349350610cca565b83811061077557841561074957331561071d57610334945f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f526020528360405f2091039055846106c5565b7f94280d62000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b7fe602df05000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b83907ffb8f41b2000000000000000000000000000000000000000000000000000000005f523360045260245260445260645ffd5b34610113575f600319360112610113576020600254604051908152f35b34610113576040600319360112610113576107df6108b8565b6024359033156107495773ffffffffffffffffffffffffffffffffffffffff1690811561071d57335f52600160205260405f20825f526020528060405f20556040519081527f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92560203392a3602060405160018152f35b34610113575f6003193601126101135761039f61039361093f565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602060409481855280519182918282880152018686015e5f8582860101520116010190565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361011357565b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361011357565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176102e157604052565b604051905f6003548060011c9160018216918215610a21575b6020841083146104435783865285929081156109e45750600114610985575b610983925003836108fe565b565b5060035f90815290917fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b5b8183106109c857505090602061098392820101610977565b60209193508060019154838589010152019101909184926109b0565b602092506109839491507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001682840152151560051b820101610977565b92607f1692610958565b610a3361093f565b6020815191012060016020604051610a4c6040826108fe565b828152017f32000000000000000000000000000000000000000000000000000000000000008152206040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a08152610ac560c0826108fe565b51902090565b9295949194939093864211801590610cc0575b610c985773ffffffffffffffffffffffffffffffffffffffff841696875f52600560205260405f20845f5260205260ff60405f205416610c7057610bd792604291610b27610a2b565b916040519060208201927f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a226784528c604084015273ffffffffffffffffffffffffffffffffffffffff8b1660608401528b608084015260a083015260c08201528660e082015260e08152610b9c610100826108fe565b519020604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522084610dc0565b15610c485784610983955f52600560205260405f20825f5260205260405f2060017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff008254161790557f98de503528ee59b575ef0c0a2576a82497bfc029a5685b209e9ec333479b10a55f80a3610cca565b7f2ce87eeb000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f9508f1f2000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fa0b14e90000000000000000000000000000000000000000000000000000000005f5260045ffd5b5081421015610ade565b73ffffffffffffffffffffffffffffffffffffffff16908115610d945773ffffffffffffffffffffffffffffffffffffffff169182156105ca57815f525f60205260405f2054818110610d6257817fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef92602092855f525f84520360405f2055845f525f825260405f20818154019055604051908152a3565b827fe450d38c000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b7f96c6fd1e000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b9190823b610e355790610dd291610ed9565b506004811015610e0857159182610de857505090565b73ffffffffffffffffffffffffffffffffffffffff919250811691161490565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b9160209260647fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f855f965190604051957f1626ba7e00000000000000000000000000000000000000000000000000000000875260048701526040602487015288820190604487015e86848287010152011601915afa7f1626ba7e000000000000000000000000000000000000000000000000000000005f5114601f3d11161690565b8151919060418303610f0957610f029250602082015190606060408401519301515f1a90610f13565b9192909190565b50505f9160029190565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411610fa2579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610f97575f5173ffffffffffffffffffffffffffffffffffffffff811615610f8d57905f905f90565b505f906001905f90565b6040513d5f823e3d90fd5b5050505f916003919056",
}

// TestUSDC is an auto generated Go binding around an Ethereum contract.
type TestUSDC struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *TestUSDC) GetABI() abi.ABI {
	return c.abi
}

// NewTestUSDC creates a new instance of TestUSDC.
func NewTestUSDC() *TestUSDC {
	parsed, err := TestUSDCMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &TestUSDC{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *TestUSDC) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testUSDC *TestUSDC) PackDOMAINSEPARATOR() []byte {
	enc, err := testUSDC.abi.Pack("DOMAIN_SEPARATOR")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testUSDC *TestUSDC) TryPackDOMAINSEPARATOR() ([]byte, error) {
	return testUSDC.abi.Pack("DOMAIN_SEPARATOR")
}

// UnpackDOMAINSEPARATOR is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3644e515.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testUSDC *TestUSDC) UnpackDOMAINSEPARATOR(data []byte) ([32]byte, error) {
	out, err := testUSDC.abi.Unpack("DOMAIN_SEPARATOR", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := testUSDC.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackApprove(spender common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("approve", spender, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackApprove(spender common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("approve", spender, value)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackApprove(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testUSDC *TestUSDC) PackAuthorizationState(authorizer common.Address, nonce [32]byte) []byte {
	enc, err := testUSDC.abi.Pack("authorizationState", authorizer, nonce)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testUSDC *TestUSDC) TryPackAuthorizationState(authorizer common.Address, nonce [32]byte) ([]byte, error) {
	return testUSDC.abi.Pack("authorizationState", authorizer, nonce)
}

// UnpackAuthorizationState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe94a0102.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testUSDC *TestUSDC) UnpackAuthorizationState(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("authorizationState", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) PackBalanceOf(account common.Address) []byte {
	enc, err := testUSDC.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) PackDecimals() []byte {
	enc, err := testUSDC.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) TryPackDecimals() ([]byte, error) {
	return testUSDC.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) UnpackDecimals(data []byte) (uint8, error) {
	out, err := testUSDC.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testUSDC *TestUSDC) PackMint(to common.Address, amount *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("mint", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testUSDC *TestUSDC) TryPackMint(to common.Address, amount *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("mint", to, amount)
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) PackName() []byte {
	enc, err := testUSDC.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) TryPackName() ([]byte, error) {
	return testUSDC.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) UnpackName(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) PackSymbol() []byte {
	enc, err := testUSDC.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) TryPackSymbol() ([]byte, error) {
	return testUSDC.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) UnpackSymbol(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) PackTotalSupply() []byte {
	enc, err := testUSDC.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) TryPackTotalSupply() ([]byte, error) {
	return testUSDC.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackTransfer(to common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("transfer", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackTransfer(to common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("transfer", to, value)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackTransfer(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackTransferFrom(from common.Address, to common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("transferFrom", from, to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackTransferFrom(from common.Address, to common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("transferFrom", from, to, value)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf092995.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (testUSDC *TestUSDC) PackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) []byte {
	enc, err := testUSDC.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcf092995.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (testUSDC *TestUSDC) TryPackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) ([]byte, error) {
	return testUSDC.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
}

// PackTransferWithAuthorization0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testUSDC *TestUSDC) PackTransferWithAuthorization0(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := testUSDC.abi.Pack("transferWithAuthorization0", from, to, value, validAfter, validBefore, nonce, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferWithAuthorization0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testUSDC *TestUSDC) TryPackTransferWithAuthorization0(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return testUSDC.abi.Pack("transferWithAuthorization0", from, to, value, validAfter, validBefore, nonce, v, r, s)
}

// PackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function version() pure returns(string)
func (testUSDC *TestUSDC) PackVersion() []byte {
	enc, err := testUSDC.abi.Pack("version")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function version() pure returns(string)
func (testUSDC *TestUSDC) TryPackVersion() ([]byte, error) {
	return testUSDC.abi.Pack("version")
}

// UnpackVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x54fd4d50.
//
// Solidity: function version() pure returns(string)
func (testUSDC *TestUSDC) UnpackVersion(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("version", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// TestUSDCApproval represents a Approval event raised by the TestUSDC contract.
type TestUSDCApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const TestUSDCApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (TestUSDCApproval) ContractEventName() string {
	return TestUSDCApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (testUSDC *TestUSDC) UnpackApprovalEvent(log *types.Log) (*TestUSDCApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCApproval)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCAuthorizationUsed represents a AuthorizationUsed event raised by the TestUSDC contract.
type TestUSDCAuthorizationUsed struct {
	Authorizer common.Address
	Nonce      [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const TestUSDCAuthorizationUsedEventName = "AuthorizationUsed"

// ContractEventName returns the user-defined event name.
func (TestUSDCAuthorizationUsed) ContractEventName() string {
	return TestUSDCAuthorizationUsedEventName
}

// UnpackAuthorizationUsedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AuthorizationUsed(address indexed authorizer, bytes32 indexed nonce)
func (testUSDC *TestUSDC) UnpackAuthorizationUsedEvent(log *types.Log) (*TestUSDCAuthorizationUsed, error) {
	event := "AuthorizationUsed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCAuthorizationUsed)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCTransfer represents a Transfer event raised by the TestUSDC contract.
type TestUSDCTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const TestUSDCTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (TestUSDCTransfer) ContractEventName() string {
	return TestUSDCTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (testUSDC *TestUSDC) UnpackTransferEvent(log *types.Log) (*TestUSDCTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCTransfer)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (testUSDC *TestUSDC) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["AuthorizationAlreadyUsed"].ID.Bytes()[:4]) {
		return testUSDC.UnpackAuthorizationAlreadyUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["AuthorizationNotCurrent"].ID.Bytes()[:4]) {
		return testUSDC.UnpackAuthorizationNotCurrentError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidApprover"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidSender"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidSpender"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidSpenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["InvalidAuthorization"].ID.Bytes()[:4]) {
		return testUSDC.UnpackInvalidAuthorizationError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// TestUSDCAuthorizationAlreadyUsed represents a AuthorizationAlreadyUsed error raised by the TestUSDC contract.
type TestUSDCAuthorizationAlreadyUsed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AuthorizationAlreadyUsed()
func TestUSDCAuthorizationAlreadyUsedErrorID() common.Hash {
	return common.HexToHash("0x9508f1f29fc120e2797b93ad4b2a3e1e56712c3778e75fbdea3c8252505e39ad")
}

// UnpackAuthorizationAlreadyUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AuthorizationAlreadyUsed()
func (testUSDC *TestUSDC) UnpackAuthorizationAlreadyUsedError(raw []byte) (*TestUSDCAuthorizationAlreadyUsed, error) {
	out := new(TestUSDCAuthorizationAlreadyUsed)
	if err := testUSDC.abi.UnpackIntoInterface(out, "AuthorizationAlreadyUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCAuthorizationNotCurrent represents a AuthorizationNotCurrent error raised by the TestUSDC contract.
type TestUSDCAuthorizationNotCurrent struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AuthorizationNotCurrent()
func TestUSDCAuthorizationNotCurrentErrorID() common.Hash {
	return common.HexToHash("0xa0b14e90679bd0c989c37ed3b0eb914ea82e4570a3135ecd9d6cecc0968f704f")
}

// UnpackAuthorizationNotCurrentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AuthorizationNotCurrent()
func (testUSDC *TestUSDC) UnpackAuthorizationNotCurrentError(raw []byte) (*TestUSDCAuthorizationNotCurrent, error) {
	out := new(TestUSDCAuthorizationNotCurrent)
	if err := testUSDC.abi.UnpackIntoInterface(out, "AuthorizationNotCurrent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the TestUSDC contract.
type TestUSDCERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func TestUSDCERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (testUSDC *TestUSDC) UnpackERC20InsufficientAllowanceError(raw []byte) (*TestUSDCERC20InsufficientAllowance, error) {
	out := new(TestUSDCERC20InsufficientAllowance)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the TestUSDC contract.
type TestUSDCERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func TestUSDCERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (testUSDC *TestUSDC) UnpackERC20InsufficientBalanceError(raw []byte) (*TestUSDCERC20InsufficientBalance, error) {
	out := new(TestUSDCERC20InsufficientBalance)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidApprover represents a ERC20InvalidApprover error raised by the TestUSDC contract.
type TestUSDCERC20InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidApprover(address approver)
func TestUSDCERC20InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xe602df05cc75712490294c6c104ab7c17f4030363910a7a2626411c6d3118847")
}

// UnpackERC20InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidApprover(address approver)
func (testUSDC *TestUSDC) UnpackERC20InvalidApproverError(raw []byte) (*TestUSDCERC20InvalidApprover, error) {
	out := new(TestUSDCERC20InvalidApprover)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the TestUSDC contract.
type TestUSDCERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func TestUSDCERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (testUSDC *TestUSDC) UnpackERC20InvalidReceiverError(raw []byte) (*TestUSDCERC20InvalidReceiver, error) {
	out := new(TestUSDCERC20InvalidReceiver)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidSender represents a ERC20InvalidSender error raised by the TestUSDC contract.
type TestUSDCERC20InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSender(address sender)
func TestUSDCERC20InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x96c6fd1edd0cd6ef7ff0ecc0facdf53148dc0048b57fe58af65755250a7a96bd")
}

// UnpackERC20InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSender(address sender)
func (testUSDC *TestUSDC) UnpackERC20InvalidSenderError(raw []byte) (*TestUSDCERC20InvalidSender, error) {
	out := new(TestUSDCERC20InvalidSender)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidSpender represents a ERC20InvalidSpender error raised by the TestUSDC contract.
type TestUSDCERC20InvalidSpender struct {
	Spender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSpender(address spender)
func TestUSDCERC20InvalidSpenderErrorID() common.Hash {
	return common.HexToHash("0x94280d62c347d8d9f4d59a76ea321452406db88df38e0c9da304f58b57b373a2")
}

// UnpackERC20InvalidSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSpender(address spender)
func (testUSDC *TestUSDC) UnpackERC20InvalidSpenderError(raw []byte) (*TestUSDCERC20InvalidSpender, error) {
	out := new(TestUSDCERC20InvalidSpender)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCInvalidAuthorization represents a InvalidAuthorization error raised by the TestUSDC contract.
type TestUSDCInvalidAuthorization struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidAuthorization()
func TestUSDCInvalidAuthorizationErrorID() common.Hash {
	return common.HexToHash("0x2ce87eeb2b89bf1c5137bc694ec3aad7751d1546b05fa0949ca894e308760b6f")
}

// UnpackInvalidAuthorizationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidAuthorization()
func (testUSDC *TestUSDC) UnpackInvalidAuthorizationError(raw []byte) (*TestUSDCInvalidAuthorization, error) {
	out := new(TestUSDCInvalidAuthorization)
	if err := testUSDC.abi.UnpackIntoInterface(out, "InvalidAuthorization", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultMetaData contains all meta data concerning the Vault contract.
var VaultMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"initialOwner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"registry\",\"type\":\"address\",\"internalType\":\"contractModelRegistry\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"BIRTH_BLOCK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"REGISTRY\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractModelRegistry\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"acceptOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"actionCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"callAsExecutor\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"consented\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"eip712Domain\",\"inputs\":[],\"outputs\":[{\"name\":\"fields\",\"type\":\"bytes1\",\"internalType\":\"bytes1\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"version\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"chainId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifyingContract\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"extensions\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"executorOf\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"giveConsent\",\"inputs\":[{\"name\":\"action\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"guardian\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isCharged\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isValidConsent\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isValidSignature\",\"inputs\":[{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"nextNonce\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"lane\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"open\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pause\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"paused\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pendingOwner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"perform\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"depth\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"ref\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"payload\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"details\",\"type\":\"uint160\",\"internalType\":\"uint160\"}]},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"performPayment\",\"inputs\":[{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"refund\",\"inputs\":[{\"name\":\"lineage\",\"type\":\"tuple[]\",\"internalType\":\"structTerms[]\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"renounceOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"replace\",\"inputs\":[{\"name\":\"old\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revoke\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sessions\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"spent\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"mainSequence\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"},{\"name\":\"spentToday\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"unapprovedToday\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setGuardian\",\"inputs\":[{\"name\":\"newGuardian\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actions\",\"type\":\"tuple[]\",\"internalType\":\"structAction[]\",\"components\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"ref\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"payload\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"details\",\"type\":\"uint160\",\"internalType\":\"uint160\"}]},{\"name\":\"evidence\",\"type\":\"tuple\",\"internalType\":\"structEvidence\",\"components\":[{\"name\":\"proof\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"beta\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"logHead\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"submitter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"lineage\",\"type\":\"tuple[]\",\"internalType\":\"structTerms[]\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"data\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"},{\"name\":\"consents\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sweep\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferOwnership\",\"inputs\":[{\"name\":\"newOwner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"version\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"ActionConsent\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ActionData\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"data\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ActionReverted\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ActionSettled\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"model\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"rule\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumOutcome\"},{\"name\":\"ref\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"payload\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"details\",\"type\":\"uint160\",\"indexed\":false,\"internalType\":\"uint160\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Authorized\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BatchSettled\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"logHead\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"submitter\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"proof\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ConsentGiven\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"GuardianChanged\",\"inputs\":[{\"name\":\"guardian\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferStarted\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferred\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Paused\",\"inputs\":[{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Refunded\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Resumed\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SessionOpened\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"replaces\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SessionRevoked\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Triggered\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"name\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Withdrawn\",\"inputs\":[{\"name\":\"asset\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyOpened\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"BadTerms\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"BadTimes\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ConsentMissing\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"DelegationTooDeep\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignature\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignatureLength\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignatureS\",\"inputs\":[{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"FailedCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"FailedDeployment\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ForbiddenTarget\",\"inputs\":[{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InsufficientBalance\",\"inputs\":[{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidProof\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MalformedCalldata\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MalformedTrigger\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ModelNotActive\",\"inputs\":[{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NotAllowed\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotEnoughGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotOwnerOrGuardian\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotRefundable\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotReplaceable\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"OnlyDuringSettlement\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OwnableInvalidOwner\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OwnableUnauthorizedAccount\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PayloadOutsideField\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ReentrancyGuardReentrantCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"RuleNotDelegated\",\"inputs\":[{\"name\":\"rule\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SessionNotCurrent\",\"inputs\":[{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SessionNotOpen\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TooMuchGasSigned\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"UnexpectedDebit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"balanceBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"balanceAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownKind\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownLane\",\"inputs\":[{\"name\":\"lane\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"VaultNeedsAnOwner\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"VaultPaused\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WiderThanParent\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongActionCount\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongActionHash\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongAttachments\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongModel\",\"inputs\":[{\"name\":\"expected\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"given\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"WrongNonce\",\"inputs\":[{\"name\":\"expected\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"given\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongSessionKey\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"WrongSubmitter\",\"inputs\":[{\"name\":\"expected\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"WrongTerms\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongTokenDomain\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongVerifier\",\"inputs\":[{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "Vault",
	Bin: "0x6101c0806040523461027e576040816168d680380380916100208285610282565b83398101031261027e5780516001600160a01b038116919082900361027e5760200151906001600160a01b038216820361027e57604051610062604082610282565b600581526020810190644e6979616d60d81b825260405193610085604086610282565b600185526020850193603160f81b8552801561026b57600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36109728181016001600160401b03811183821017610257578291615f64833903905ff0801561024c576001600160a01b03166080524360c05260a052610130816102a5565b6101805261013d846102a5565b6101a052519020918261014052519020806101605246610100526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a081526101a860c082610282565b51902060e0523061012052604051615c5390816103118239608051818181611fcb0152818161202e015281816128bf0152613e50015260a0518181816112c6015281816122190152818161263a01526155c5015260c051816124f3015260e05181615a5301526101005181615b1001526101205181615a2401526101405181615aa201526101605181615ac8015261018051816119e001526101a05181611a0a0152f35b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b601f909101601f19168101906001600160401b0382119082101761025757604052565b601f8151116102d05760208151910151602082106102c1571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe608060405260033611610019575b3615610017575f80fd5b005b5f5f3560e01c806303b6e336146126c6578063046f7da21461265e57806306433b1b1461261a5780631626ba7e146125b057806317b279d11461256557806329da57381461253d578063452a932014612516578063476c5866146124db5780634aef4070146124205780634e5722601461210e57806352d1a336146120e457806354fd4d50146120c85780635c975abb146120a25780635fe523d414611ffb5780636090efec14611e475780636d3463a614611dee578063715018a614611db5578063725d0b8e14611d6e57806379ba509714611c9e5780637dbd283214611ba45780638456cb5914611ade57806384b0196e146119c65780638a0dac4a146119445780638da5cb5b1461191e5780638f990438146118ef578063a67eab6c1461103b578063b75c7dc61461100e578063c519e6e614610f0f578063c62e4d1614610671578063d9caed12146105d9578063e30c3978146105b2578063f2fde38b1461052b5763fa02163f1461018f575061000d565b346105285760606003193601126105285760043567ffffffffffffffff8111610526573660238201121561052657806004013567ffffffffffffffff8111610522576024820191602436916101e0840201011161052257602435916101f2613dda565b81156104f55761020236826133ca565b9261020c84613cfd565b9361022e60443583879091606092604051928352602083015260408201522090565b9182875260056020526040872054906dffffffffffffffffffffffffffff82169364ffffffffff8360701c1660ff63ffffffff8560981c169460b81c169481159182156104ea575b50811561044f575b50610427578894939294526005602052876040812055867f93abb8d9a70a9379d002f0f514c2136138c6f3259a6380f2d15fe33a1ad11b256020604051868152a386865b6102ed5787807f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b6103a490878952600260205283600160408b206dffffffffffffffffffffffffffff8084818454160316167fffffffffffffffffffffffffffffffffffff000000000000000000000000000082541617815501805485888260e01c14155f146103ab575050906dffffffffffffffffffffffffffff8091818454160316167fffffffffffffffffffffffffffffffffffff00000000000000000000000000008254161790555b868661039e836134c6565b99613d82565b95866102c2565b6103b8575b505050610393565b61041f926dffffffffffffffffffffffffffff809260701c1603167fffffffff0000000000000000000000000000ffffffffffffffffffffffffffff7bffffffffffffffffffffffffffff000000000000000000000000000083549260701b169116179055565b835f806103b0565b6004897f3742d1f6000000000000000000000000000000000000000000000000000000008152fd5b604491506001600160a01b0360c0602092015116604051928380927fe94a01020000000000000000000000000000000000000000000000000000000082523060048301528760248301525afa9081156104df578a916104b0575b505f61027e565b6104d2915060203d6020116104d8575b6104ca818361323f565b8101906138f7565b5f6104a9565b503d6104c0565b6040513d8c823e3d90fd5b42111591505f610276565b6024847f4e487b710000000000000000000000000000000000000000000000000000000081526032600452fd5b8280fd5b505b80fd5b5034610528576020600319360112610528576001600160a01b0361054d6130ed565b610555613cbe565b16807fffffffffffffffffffffffff000000000000000000000000000000000000000060015416176001556001600160a01b038254167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227008380a380f35b503461052857806003193601126105285760206001600160a01b0360015416604051908152f35b50346105285761064b6105eb3661312d565b916105f4613cbe565b6105fc613dda565b6106068183613f6e565b6040518381526001600160a01b038316907fd1c19fbcd4551a5edfb66d43d2e337c04837afda3482b42bdf569a8fccdae5fb60206001600160a01b03851692a3614f72565b807f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b50346105285760a06003193601126105285760243560643567ffffffffffffffff811161052257366023820112156105225767ffffffffffffffff8160040135116105225736602460c0836004013502830101116105225767ffffffffffffffff608435116105225761014060031960843536030112610522576106f3613dda565b60ff60035460401c16610ee7578060040135158015610ed4575b610e9b5761072560e4608435016084356004016138a2565b91909261073061390f565b928015610e73576101e08585376040519460a0860186811067ffffffffffffffff821117610e46579061078992916040528760608801528760808801525f1960408801525f1960208801525f1987528686600435614280565b6060830151808203610e18575060443560401c80610d8b5750600435855260026020526040852080549067ffffffffffffffff8260701c16917fffffffffffffffffffff0000000000000000ffffffffffffffffffffffffffff75ffffffffffffffff00000000000000000000000000008660040135850160701b1691161790555b8060443503610d5b57506003547fffffffffffffffffffffffffffffffffffffffffffffffff000000000000000067ffffffffffffffff8085600401351681841601169116176003556108726084356004018360040135602485016044358760043561444c565b8460e0604051927f6e6979616d2f73746174656d656e742f310000000000000000000000000000008452600435602085015260408401526044356060840152604460843501356080840152836004013560a084015260848035013560c084015260248401925b602460c08660040135028601018410610d3557506020925060405160025afa15610d315783516109627f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001602460843501357f1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff84160860843560040184600401356024860187615236565b9061097160a4608435016131ee565b9061098660c46084350160843560040161496e565b9190936001600160a01b036080880151166001600160a01b038516151580610d1e575b610ce9576001600160a01b03610a45610a3c8689610a3760606040517f7a460ca969958dc18b53d5bde6eb8c253d297a923ee6f4cba1f8cb69f0ab7e8881528a6020820152878d166040820152206109ff615a1a565b604291604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b613d4e565b90929192615ba8565b16908103610cbe5750610a5d6004608435018061496e565b919092610a6e6064608435016131ee565b91610a8760608b0151843f906044608435013590615502565b15610c8957918b929183927f1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff604051927ff219ed6f000000000000000000000000000000000000000000000000000000008452608060048501521660248301526024608435013560448301526064820152846084820152848660a48301378460a401915afa15610c61576001600160a01b0392610b757f23fb18493b348280d8fd551b2f8e1439f28784d529d99ac0384f43a33d69bd849593610b8793604051968796604460843501358852608480350135602089015216604087015260a0606087015260a0860191613202565b90838203608085015260043596613202565b0390a26040519060c0820182811067ffffffffffffffff821117610c345790610be99291604052600435825283602083015284604083015260443560608301528560808301528560a083015260843560040191602482600401359201906149bf565b6060820151610c1a575b82807f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b610c2d9160843560040191600435614d98565b5f80610bf3565b6024867f4e487b710000000000000000000000000000000000000000000000000000000081526041600452fd5b6004897f09bde339000000000000000000000000000000000000000000000000000000008152fd5b60248c6001600160a01b03857f3202194900000000000000000000000000000000000000000000000000000000835216600452fd5b7f9cd44ad4000000000000000000000000000000000000000000000000000000008a52600452602489fd5b60248a6001600160a01b03877f50ed38b200000000000000000000000000000000000000000000000000000000835216600452fd5b50336001600160a01b03861614156109a9565b8380fd5b915060408160c092840185358152602060a087013560801c9101520192019186916108d8565b7fa3c996d30000000000000000000000000000000000000000000000000000000086526004526044803560245285fd5b610dae610d9a8260043561379c565b91600435885260096020526040882061377f565b81549060031b9063ffffffff86600401351663ffffffff82841c160163ffffffff8111610deb5763ffffffff809116831b921b191617905561080b565b60248a7f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b7f5e18269c000000000000000000000000000000000000000000000000000000008652600452602452604484fd5b6024887f4e487b710000000000000000000000000000000000000000000000000000000081526041600452fd5b6004867f73d1194c000000000000000000000000000000000000000000000000000000008152fd5b826044917f05335d9600000000000000000000000000000000000000000000000000000000825260040135600452816084350135602452fd5b506044608435013581600401351161070d565b6004837fda9f8b34000000000000000000000000000000000000000000000000000000008152fd5b50346105285760c06003193601126105285760043567ffffffffffffffff811161052657610f419036906004016130bf565b90610f4a613103565b604435916001600160a01b038316830361100a5784610f6885613886565b91610f76604051938461323f565b85835236868201116105265785610fa396602092838601378301015260a4359260843592606435926141dd565b3382526008602052604082208183526020526040822060017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00825416179055337fb4970573263f3491fdcbd95b3bf60a331cdcc49674dd2f65221bedb0359175528380a380f35b8480fd5b503461052857602060031936011261052857611028613cbe565b611030613dda565b61064b600435614113565b50346105285760031936016103c08112610526576101e013610528576101e07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1c3601126105285761108a613cbe565b611092613dda565b6110a361109e3661328f565b613cfd565b6101a435158015906118b9575b61188e576110bd81614113565b6040516110c981613222565b6101e435815260208101906102043582526102243560408201526060810191610244358352610264356001600160a01b038116810361188a5760808301908152610284356001600160a01b03811681036118865760a084019081526102a4356001600160a01b03811681036118825760c085019081526102c4356dffffffffffffffffffffffffffff8116810361187e5760e08601526102e4356dffffffffffffffffffffffffffff8116810361187e57610100860152610304356dffffffffffffffffffffffffffff8116810361187e57610120860152610324359264ffffffffff8416840361187e576101408601938452610344359264ffffffffff8416840361187a57610160870193845261036435958660030b87036118765761018088019687526101a088016103843581526103a4356101c08a015251611818577f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001905110156117ba576001600160a01b038251161561175c576001600160a01b0380915116915116146116fe57516001600160a01b031680151590816116f4575b506116965764ffffffffff905116428110918215611684575b5050611626577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff3b20815160030b12908115611616575b506115b8576001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016918051604051907f5c36901c0000000000000000000000000000000000000000000000000000000082526004820152602081602481875afa9081156115ad57869161158e575b5015611562579060206044925193604051938480927fd2fdd381000000000000000000000000000000000000000000000000000000008252876004830152600160248301525afa80156115575784928691611518575b506113d8936060916040519182526020820152600160408201522068ffffffffffffffffff7fffffffffffffffffffffffffffffffffffffffffffffff0000000000000000006003549216911617600355613bb6565b90825260026020526040822091610184358060030b908181036105225761146d6114c660016dffffffffffffffffffffffffffff6114748161143760209b8298508b8b5260028d526201518062093a8060408d209b42010104906151d4565b8a547fffffffffffffffffffffffffffffffffffff000000000000000000000000000016838516178b55909790929188906141d0565b16956141d0565b1694019384907fffffffff0000000000000000000000000000ffffffffffffffffffffffffffff7bffffffffffffffffffffffffffff000000000000000000000000000083549260701b169116179055565b167fffffffffffffffffffffffffffffffffffff00000000000000000000000000008254161790557f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d604051908152f35b939250506020833d60201161154f575b816115356020938361323f565b8101031261154b579151909183916113d8611382565b5f80fd5b3d9150611528565b6040513d87823e3d90fd5b517f5271c8a7000000000000000000000000000000000000000000000000000000008552600452602484fd5b6115a7915060203d6020116104d8576104ca818361323f565b5f61132c565b6040513d88823e3d90fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600960248201527f7574634f666673657400000000000000000000000000000000000000000000006044820152fd5b61c4e091505160030b135f6112b7565b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600660248201527f65787069727900000000000000000000000000000000000000000000000000006044820152fd5b5164ffffffffff161190505f80611282565b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600560248201527f61737365740000000000000000000000000000000000000000000000000000006044820152fd5b90503b155f611269565b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600860248201527f617070726f7665720000000000000000000000000000000000000000000000006044820152fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600a60248201527f73657373696f6e4b6579000000000000000000000000000000000000000000006044820152fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600a60248201527f706f6c696379526f6f74000000000000000000000000000000000000000000006044820152fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600660248201527f706172656e7400000000000000000000000000000000000000000000000000006044820152fd5b8a80fd5b8980fd5b8880fd5b8780fd5b8680fd5b8580fd5b7f6d13f7c5000000000000000000000000000000000000000000000000000000008252600452602490fd5b5060c4356001600160a01b03811690818103610d3157506102a435906001600160a01b0382169182810361100a575014156110b0565b503461052857606060031936011261052857602061191460443560243560043561384c565b6040519015158152f35b50346105285780600319360112610528576001600160a01b036020915416604051908152f35b5034610528576020600319360112610528577f01c6520cf747e4632b43b535b91afe3950ccabc4ab29bbd89e3c1f6b0ba0565560206001600160a01b036119896130ed565b611991613cbe565b16807fffffffffffffffffffffffff00000000000000000000000000000000000000006004541617600455604051908152a180f35b5034610528578060031936011261052857611a8290611a047f000000000000000000000000000000000000000000000000000000000000000061517d565b90611a2e7f000000000000000000000000000000000000000000000000000000000000000061517d565b906020611a9060405193611a42838661323f565b8385525f3681376040519687967f0f00000000000000000000000000000000000000000000000000000000000000885260e08589015260e0880190613167565b908682036040880152613167565b904660608601523060808601528260a086015284820360c08601528080855193848152019401925b828110611ac757505050500390f35b835185528695509381019392810192600101611ab8565b50346105285780600319360112610528576001600160a01b0381541633141580611b8f575b611b6757680100000000000000007fffffffffffffffffffffffffffffffffffffffffffffff00ffffffffffffffff60035416176003557f62e78cea01bee320cd4e420270b5ea74000d11b0c9f74754ebdbfc544b05a2586020604051338152a180f35b807f2c49223e0000000000000000000000000000000000000000000000000000000060049252fd5b506001600160a01b0360045416331415611b03565b503461052857602060031936011261052857600435815260026020526040812080549160016dffffffffffffffffffffffffffff841692015490611bf86dffffffffffffffffffffffffffff83168461381e565b9060ff8560b01c169067ffffffffffffffff611c276dffffffffffffffffffffffffffff8660701c168561381e565b9660405196875260701c1660208601526003821015611c715750936dffffffffffffffffffffffffffff809260c096604087015216606085015216608083015260e01c60a0820152f35b807f4e487b7100000000000000000000000000000000000000000000000000000000602492526021600452fd5b5034610528578060031936011261052857600154336001600160a01b03821603611d42577fffffffffffffffffffffffff0000000000000000000000000000000000000000166001558054337fffffffffffffffffffffffff000000000000000000000000000000000000000082161782556001600160a01b033391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08380a380f35b6024827f118cdaa700000000000000000000000000000000000000000000000000000000815233600452fd5b50346105285760406003193601126105285760ff60406020926001600160a01b03611d976130ed565b16815260088452818120602435825284522054166040519015158152f35b5034610528578060031936011261052857807fb78eed470000000000000000000000000000000000000000000000000000000060049252fd5b503461052857611dfd3661312d565b90929192303303611e1f5783611e17611e1c949583613f6e565b613fee565b80f35b6004837f1a4a635d000000000000000000000000000000000000000000000000000000008152fd5b50346105285760606003193601126105285760043590611e65613103565b9160443567ffffffffffffffff811161052257611e869036906004016130bf565b91611e8f613cbe565b611e97613dda565b611ea18486613f6e565b611eaa81613e4e565b6001600160a01b0316803f863f148015611fc0575b611f8b578495813b1561188a57856001600160a01b0393611f368296604051988997889687957fd9f43e05000000000000000000000000000000000000000000000000000000008752600487015286602487015286604487015216606485015284608485015260c060a485015260c4840191613202565b03925af18015611f8057611f6b575b507f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b81611f759161323f565b61052857805f611f45565b6040513d84823e3d90fd5b6024856001600160a01b03887fd961aafe00000000000000000000000000000000000000000000000000000000835216600452fd5b506001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166001600160a01b03871614611ebf565b5034610528576020600319360112610528576040513060388201526f5af43d82803e903d91602b57fd5bf3ff60248201527f00000000000000000000000000000000000000000000000000000000000000006014820152733d602d80600a3d3981f3363d3d373d3d3d363d73815260043560588201526037600c820120607882015260556043909101206020906001600160a01b03166001600160a01b0360405191168152f35b5034610528578060031936011261052857602060ff60035460401c166040519015158152f35b5034610528578060031936011261052857602060405160018152f35b503461052857604060031936011261052857602061210660243560043561379c565b604051908152f35b5034610528576101e060031936011261052857612129613cbe565b612131613dda565b61213a3661328f565b906101a0820151611818577f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001602083015110156117ba57608082016001600160a01b038151161561175c576001600160a01b038060a085015116915116146116fe576001600160a01b0360c0830151168015159081612416575b506116965764ffffffffff61016083015116428110908115612400575b506116265761018082017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff3b20815160030b129081156123f0575b506115b8576001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016606083018051604051907f5c36901c0000000000000000000000000000000000000000000000000000000082526004820152602081602481865afa9081156123e55784916123c6575b501561239a5760206044915192604051928380927fd2fdd381000000000000000000000000000000000000000000000000000000008252866004830152600160248301525afa90811561238f57839161235a575b50602093606061232f93859360405191825287820152600160408201522068ffffffffffffffffff7fffffffffffffffffffffffffffffffffffffffffffffff0000000000000000006003549216911617600355613bb6565b907f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d604051908152f35b9190506020823d602011612387575b816123766020938361323f565b8101031261154b57905160206122d6565b3d9150612369565b6040513d85823e3d90fd5b517f5271c8a7000000000000000000000000000000000000000000000000000000008352600452602482fd5b6123df915060203d6020116104d8576104ca818361323f565b5f612282565b6040513d86823e3d90fd5b61c4e091505160030b135f61220a565b905064ffffffffff61014084015116115f6121d1565b90503b155f6121b4565b5034610528576040600319360112610528578061243b613103565b612443613cbe565b61244b613dda565b6001600160a01b0361245e600435613e4e565b1690813b156124d7576001600160a01b03602484928360405195869485937f01681a620000000000000000000000000000000000000000000000000000000085521660048401525af18015611f8057611f6b57507f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b5050fd5b503461052857806003193601126105285760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b503461052857806003193601126105285760206001600160a01b0360045416604051908152f35b5034610528578060031936011261052857602067ffffffffffffffff60035416604051908152f35b50346105285760606003193601126105285761257f6130ed565b906044359067ffffffffffffffff8211610528576020611914846125a636600487016130bf565b9160243590613687565b5034610528576040600319360112610528576024359067ffffffffffffffff82116105285760206125f06125e736600486016130bf565b906004356134d4565b7fffffffff0000000000000000000000000000000000000000000000000000000060405191168152f35b503461052857806003193601126105285760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610528578060031936011261052857612677613cbe565b7fffffffffffffffffffffffffffffffffffffffffffffff00ffffffffffffffff600354166003557f62451d457bc659158be6e6247f56ec1df424a5c7597f71c20c2bc44e0965c8f98180a180f35b503461154b5761030060031936011261154b576101e07fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffdc36011261154b5760c07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffddc36011261154b576102e43567ffffffffffffffff811161154b5761274f9036906004016130bf565b903033036130975760ff61276161318c565b16600281036128ef57506127736131d8565b9161277c6131c1565b906dffffffffffffffffffffffffffff6127946131a3565b16926127a08584613f6e565b6127ab600435613e4e565b6001600160a01b031691823f843f1480156128b4575b61287f578461286f575b823b1561154b576001600160a01b039561284587935f979388946040519a8b998a9889977fd9f43e0500000000000000000000000000000000000000000000000000000000895260043560048a01526102243560248a0152166044880152166064860152608485015260c060a485015260c4840191613202565b03925af1801561286457612858575b5080f35b61001791505f9061323f565b6040513d5f823e3d90fd5b61287a858488613fee565b6127cb565b6001600160a01b03847fd961aafe000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b506001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166001600160a01b038516146127c1565b600381036129cb5750906dffffffffffffffffffffffffffff6129106131a3565b161580159061298b575b612963577fc249af0057992bee0eef9ff1cb3fc94055f31fa34550e2a23cc0a3c75f779450604051602081528061295d6102243595600435956020840191613202565b0390a380f35b7f11f10e9e000000000000000000000000000000000000000000000000000000005f5260045ffd5b506001600160a01b0361299c6131c1565b1660205f6040518486823780858101838152039060025afa15612864576001600160a01b035f5116141561291a565b600603612db8576129da6131d8565b91600460206129e76131c1565b936001600160a01b036129f86131a3565b96612a038188613f6e565b1693612a566040808051848195888301977f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8952848401378101468382015289606082015203018581018452018261323f565b51902092604051928380927f3644e5150000000000000000000000000000000000000000000000000000000082525afa908115612864575f91612d86575b508103612d5e57612aa361318c565b9164ffffffffff68ffffffffffffffffff8460581c1616906001820192838311612d3157612b849161022435966dffffffffffffffffffffffffffff604051916001600160a01b0360208401947f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a2267865230604086015216606084015216958660808301525f60a083015260c08201528760e082015260e08152612b486101008261323f565b51902090604291604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b926101a4358060030b9081810361154b57620151809162093a8091504201010491604051936080850185811067ffffffffffffffff821117612d045760405284526020840190815263ffffffff604085019316835260ff606085019260081c1615158252612c0985876004359091606092604051928352602083015260408201522090565b5f5260056020526dffffffffffffffffffffffffffff8060405f20955116167fffffffffffffffffffffffffffffffffffff000000000000000000000000000085541617845551917fffffffffffffffff00000000000000000000ffffffffffffffffffffffffffff72ffffffffff000000000000000000000000000077ff000000000000000000000000000000000000000000000076ffffffff000000000000000000000000000000000000008754945160981b169451151560b81b169460701b16911617171790556040519081527fd9c234e4fdded3088289ad340f877ba53d86cb117d02ac260efdbb73f378489c602060043592a380f35b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7f2e697bb0000000000000000000000000000000000000000000000000000000005f5260045ffd5b90506020813d602011612db0575b81612da16020938361323f565b8101031261154b57515f612a94565b3d9150612d94565b90600461020435101561306f57612dcd61390f565b5060405191612ddb83613222565b602435835260443560208401526064356040840152608435606084015260a4356001600160a01b038116810361154b57608084015260c4356001600160a01b038116810361154b5760a084015260e4356001600160a01b038116810361154b5760c0840152610104356dffffffffffffffffffffffffffff8116810361154b578060e085015261012435926dffffffffffffffffffffffffffff8416840361154b578361010086015261014435906dffffffffffffffffffffffffffff8216820361154b57816101208701526101643564ffffffffff8116810361154b57610140870152610184359164ffffffffff8316830361154b57826101608801526101a43560030b6101a4350361154b576101a4356101808801526101e4356101c08801526004356101a08801526001600160a01b03612f166131c1565b1660808801526080856dffffffffffffffffffffffffffff612f366131a3565b16938460e08b01528101031261154b5761016093612f5386613262565b926dffffffffffffffffffffffffffff8080898c64ffffffffff6060612f876040612f8060208701613262565b950161327d565b9d01359c8d6101c0840152169a8b9101521695866101208d01521692836101008c01521610968715613055575b5050851561303b575b5050831561302a575b50508115613005575b50612fdd576128549061397c565b7f88781214000000000000000000000000000000000000000000000000000000005f5260045ffd5b6101c435151591508161301a575b505f612fcf565b90506101e435191615155f613013565b64ffffffffff161091505f80612fc6565b6dffffffffffffffffffffffffffff161093505f80612fbd565b6dffffffffffffffffffffffffffff161095505f80612fb4565b7f2bfd10b0000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f1a4a635d000000000000000000000000000000000000000000000000000000005f5260045ffd5b9181601f8401121561154b5782359167ffffffffffffffff831161154b576020838186019501011161154b57565b600435906001600160a01b038216820361154b57565b602435906001600160a01b038216820361154b57565b35906001600160a01b038216820361154b57565b600319606091011261154b576004356001600160a01b038116810361154b57906024356001600160a01b038116810361154b579060443590565b90601f19601f602080948051918291828752018686015e5f8582860101520116010190565b6102c4356001600160a01b038116810361154b5790565b610264356dffffffffffffffffffffffffffff8116810361154b5790565b610244356001600160a01b038116810361154b5790565b60e4356001600160a01b038116810361154b5790565b356001600160a01b038116810361154b5790565b601f8260209493601f1993818652868601375f8582860101520116010190565b6101e0810190811067ffffffffffffffff821117612d0457604052565b90601f601f19910116810190811067ffffffffffffffff821117612d0457604052565b35906dffffffffffffffffffffffffffff8216820361154b57565b359064ffffffffff8216820361154b57565b6003196101e091011261154b57604051906132a982613222565b8160043581526024356020820152604435604082015260643560608201526084356001600160a01b038116810361154b57608082015260a4356001600160a01b038116810361154b5760a082015260c4356001600160a01b038116810361154b5760c082015260e4356dffffffffffffffffffffffffffff8116810361154b5760e0820152610104356dffffffffffffffffffffffffffff8116810361154b57610100820152610124356dffffffffffffffffffffffffffff8116810361154b576101208201526101443564ffffffffff8116810361154b576101408201526101643564ffffffffff8116810361154b57610160820152610184358060030b810361154b576101808201526101a4356101a08201526101c06101c435910152565b9190826101e091031261154b576040516133e381613222565b80928035825260208101356020830152604081013560408301526060810135606083015261341360808201613119565b608083015261342460a08201613119565b60a083015261343560c08201613119565b60c083015261344660e08201613262565b60e08301526134586101008201613262565b61010083015261346b6101208201613262565b61012083015261347e610140820161327d565b610140830152613491610160820161327d565b6101608301526101808101358060030b810361154b576101c09182916101808501526101a08101356101a08501520135910152565b5f198114612d315760010190565b9060ff60035460401c16801561367c575b6136285760618101906101e07fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9f85010492831561364f5761352636846133ca565b9161353083613cfd565b9561353d8383358961384c565b15801561363a575b61362f5760611161154b5760806135786001600160a01b03936020859401602081013591604082359201355f1a90615024565b505093015116911603613628575f835b6135b457505050507f1626ba7e0000000000000000000000000000000000000000000000000000000090565b835f52600260205260ff60405f205460b01c1660038110156135fb576001036135f3576135ec9083836135e6836134c6565b96613d82565b9283613588565b505050505f90565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b5050505f90565b505050505050505f90565b5064ffffffffff610160850151164211613545565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b5061024183106134e5565b9092919282156137565761369c838583613d4e565b5060048110156135fb57159081613740575b50613737576064601f19601f855f96602098604051967f1626ba7e0000000000000000000000000000000000000000000000000000000088526004880152604060248801528160448801528587013786848287010152011601915afa7f1626ba7e000000000000000000000000000000000000000000000000000000005f5114601f3d11161690565b50505050600190565b90506001600160a01b038084169116145f6136ae565b92506001600160a01b039150165f52600860205260405f20905f5260205260ff60405f20541690565b91909161010083101561364f57601c908360031c019260021b1690565b906101008110156137f357806137c957505f52600260205267ffffffffffffffff60405f205460701c1690565b905f52600960205263ffffffff6137e38260405f2061377f565b90549060031b1c169060401b1790565b7fc5ec1623000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b906dffffffffffffffffffffffffffff809116911603906dffffffffffffffffffffffffffff8211612d3157565b9061386b92919091606092604051928352602083015260408201522090565b5f52600560205264ffffffffff60405f205460701c16151590565b67ffffffffffffffff8111612d0457601f01601f191660200190565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18136030182121561154b570180359067ffffffffffffffff821161154b57602001916101e082023603831361154b57565b9081602091031261154b5751801515810361154b5790565b6040519061391c82613222565b5f6101c0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a08201520152565b9061398682613cfd565b91825f52600260205260405f209060ff825460b01c1660038110156135fb57613b8a57613a595f927601000000000000000000000000000000000000000000007fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff825416178155600163ffffffff6201518062093a8061018087015160030b42010104169101907bffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffff0000000000000000000000000000000000000000000000000000000083549260e01b169116179055565b837f84035bdc95c72014b377d6f739f1031e5b601cf9fac2c78782473e49eb5109a16101e06101a084015193613b8760405180926101c08091805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a08501526001600160a01b0360c08201511660c08501526dffffffffffffffffffffffffffff60e08201511660e08501526dffffffffffffffffffffffffffff610100820151166101008501526dffffffffffffffffffffffffffff6101208201511661012085015264ffffffffff6101408201511661014085015264ffffffffff6101608201511661016085015261018081015160030b6101808501526101a08101516101a08501520151910152565ba4565b837fde5d1a9f000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9190613bc183613cfd565b92835f52600260205260405f2060ff815460b01c1660038110156135fb57613c9257613a59907601000000000000000000000000000000000000000000007fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff825416178155600163ffffffff6201518062093a8061018087015160030b42010104169101907bffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffff0000000000000000000000000000000000000000000000000000000083549260e01b169116179055565b847fde5d1a9f000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6001600160a01b035f54163303613cd157565b7f118cdaa7000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b6101e09060606040517f6e6979616d2f696e74656e742f310000000000000000000000000000000000008152466020820152306040820152015e60205f61024060405160025afa1561154b575f5190565b9060418303613d7857613d719250602081013591604082359201355f1a90615024565b9192909190565b50505f9160029190565b929182101561364f576101e0613d9b92020136906133ca565b90613da582613cfd565b03613db2576101a0015190565b7f73d1194c000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c613e265760017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d565b7f3ee5aeb5000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f000000000000000000000000000000000000000000000000000000000000000090613ed73082846001600160a01b03926055926043926040519260388401526f5af43d82803e903d91602b57fd5bf3ff60248401526014830152733d602d80600a3d3981f3363d3d373d3d3d363d73825260588201526037600c820120607882015201201690565b91823b15613eee575b50506001600160a01b031690565b906e5af43d82803e903d91602b57fd5bf382763d602d80600a3d3981f3363d3d373d3d3d363d7300000062ffffff6001600160a01b039560881c16175f5260781b17602052603760095ff51615613f46575f80613ee0565b7fb06ebf3d000000000000000000000000000000000000000000000000000000005f5260045ffd5b6001600160a01b0316908115613fc257308214613fc2576001600160a01b03168114613f975750565b7fd961aafe000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b507fd961aafe000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6001600160a01b03811680156140fc576140078261513e565b926001600160a01b03604051917fa9059cbb000000000000000000000000000000000000000000000000000000005f52166004528460245260205f60448180865af19060015f51148216156140db575b604052156140b057506140699061513e565b91808301808411612d3157820361407f57505050565b7ffac6ea31000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b7f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9060018115166140f357823b15153d15161690614057565b503d5f823e3d90fd5b5050906001600160a01b0361411192166150a6565b565b805f52600260205260ff60405f205460b01c1660038110156135fb57156141a557805f52600260205260405f207602000000000000000000000000000000000000000000007fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff8254161790557fcc0f7e7f309149dce2db74723f771f7d96cad368d91763e945dc3956c4dbfb045f80a2565b7f8ddf8331000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b91908203918211612d3157565b926001600160a01b0361425e96939592946020815191012095816040519660208801987f49a8945ca7d335bbc3cd6b26766b9e3e6385a57d5230fc547b3ba22d0819e3f98a52604089015216606087015216608085015260a084015260c083015260e082015260e081526142536101008261323f565b5190206109ff615a1a565b90565b9291909261426d61390f565b93821015613db2576101e0809202018337565b9491939294600194602081019260408201925b8061429d83613cfd565b03613db257805f52600260205260405f209060ff825460b01c1660038110156135fb576001036141a5575064ffffffffff6101408301511680421080156143e3575b6143a75750906143706143306143506143106101a0956201518062093a8061018088015160030b42010104906151d4565b93909188516dffffffffffffffffffffffffffff60e08901511690615b36565b875288516dffffffffffffffffffffffffffff6101008701511690615b36565b875285516dffffffffffffffffffffffffffff6101208501511690615b36565b84520180511561439a57519261439161438a88888b614261565b94976134c6565b96939093614293565b50505050925003613db257565b64ffffffffff61016084015116907f0169b5b7000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5064ffffffffff6101608401511642116142df565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18136030182121561154b570180359067ffffffffffffffff821161154b57602001918160051b3603831361154b57565b92909493801561496657919294905f925f945f975f945b8386106145095750505050505061447e6101008401846143f8565b91905014918215926144ec575b50506144c45762c65d401061449c57565b7ff884026c000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f070f3303000000000000000000000000000000000000000000000000000000005f5260045ffd5b6144fd9192506101208101906143f8565b91905014155f8061448b565b90919293949896604060c08b028701013560701c60a060c08c0288010135602060c08d02890101351760a01c1761493a5760035f1960ff60a060c08e028a0101351601116148f9575b61038460ff60a060c08d028901013560081c16158b81156148a8575b60c002880160a0013560801c60ff165f19810161485c575b50506101a083015161480d575b64ffffffffff60a060c08d028901013560301c164281116147e15764ffffffffff60a060c08e028a01013560581c1603116147b55763ffffffff60a060c08c028801013560101c1690627a1200821161449c577f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001608060c08d02890101351015614789577fe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b85585858d8a600160ff60a060c08502840101351603614727575b60c0826fffffffffffffffffffffffffffffffff60a060209460809661010099604051997f6e6979616d2f616374696f6e2f310000000000000000000000000000000000008b52888b0152016040890152848402010135166060860152028c010181830137015260205f61012060405160025afa1561154b575f5160c08c02880135036146fb579060019160ff60a060c08e028a01013560081c1601980199019493929190614463565b8a7f4dc400a8000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5050505050600188019761473f6101008c018c6143f8565b90508110156144c4575f61476460209261475e8e6101008101906143f8565b9061521b565b908160405192839283378101838152039060025afa15612864575f5185858d8a614651565b8a7ffa68979d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b897fef1c602f000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b8b7fef1c602f000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6101c083015160c08c02880160a0013560901c90811c600116156148315750614593565b7f962d9441000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b600214908115916148a0575b50614874575f80614586565b8a7f11fbe712000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90505f614868565b600191925060a060c060ff92028a01013560081c16036148cd5762093a80908b61456e565b8a7f6e05294e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b600660ff60a060c08d028901013516031561455257897f6e05294e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b897f4dc400a8000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b505050505050565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18136030182121561154b570180359067ffffffffffffffff821161154b5760200191813603831361154b57565b90918015614d925791606082019060208301905f5b8581106149e45750505050505050565b60c0810282019060a08201359160ff8316600181148a898215614d25575b505060ff8560081c16614ad4575b505064ffffffffff8360581c1642115f14614ac35760015b875160608751015191848951016040519384526020840152604084013560408401528560901c606084015260068110156135fb576001956001600160a01b03916080850152606085013560a0850152608085013560c08501521660e08301527f80fcb52af147071a716f1aeae03760e2b733dc26c264b31ef3931ee3486d1d2d6101006001600160a01b03602086013516943593a4016149d4565b614acf8984838a615631565b614a28565b614afd614ae56101208d018d6143f8565b60a08c0191825192614af6846134c6565b905261521b565b90843593847f4cbcc2d9e57ad3d180afd99f4cb0c90810c19d632496bd01dfd7bf2a7fc38f246040516020815280614b39602082018888613202565b0390a264ffffffffff8860581c1680421115614b59575b50505050614a10565b85614bd691614bdc968d51946001600160a01b0360c08160a08901511697015116915f14614c1657506040614b908151918261323f565b600381527f70617900000000000000000000000000000000000000000000000000000000006020820152905b60408b0135916001600160a01b0360208d013516906141dd565b90613687565b15614beb578080808080614b50565b7fdd2b631f000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b60028103614c5e57506040614c2d8151918261323f565b600481527f63616c6c0000000000000000000000000000000000000000000000000000000060208201525b90614bbc565b60038103614ca457506040614c758151918261323f565b600781527f74726967676572000000000000000000000000000000000000000000000000006020820152614c58565b600603614ce8576040614cb98151918261323f565b600481527f78343032000000000000000000000000000000000000000000000000000000006020820152614c58565b6040614cf68151918261323f565b600881527f64656c65676174650000000000000000000000000000000000000000000000006020820152614c58565b614d6f7f409845c2809b3ace0f9d91c9269ab58c15ced30126e0fc87b972ff29b3dea760916080614d5e85610100614d889701906143f8565b9190920191825192614af6846134c6565b9290604051918291602083528835956020840191613202565b0390a28a89614a02565b50505050565b93919290926201518062093a8061018086015160030b42010104936001946101a060806060850194019260e08601985b5f52600260205260405f20855185519160016dffffffffffffffffffffffffffff825416916dffffffffffffffffffffffffffff80808616850116167fffffffffffffffffffffffffffffffffffff000000000000000000000000000082541617815501918254878160e01c14155f14614eea57507bffffffffffffffffffffffffffff000000000000000000000000000093900360701b9290921660e086901b7fffffffff0000000000000000000000000000000000000000000000000000000016176dffffffffffffffffffffffffffff929092169190911790555b0151928315614ee057906101a0939291614ed4614ecd89614ec78c8a6138a2565b90614261565b94986134c6565b97949192939094614dc8565b5050505050915050565b909150838203614efe575b50505050614ea6565b6dffffffffffffffffffffffffffff80614f6995819403169160701c1601167fffffffff0000000000000000000000000000ffffffffffffffffffffffffffff7bffffffffffffffffffffffffffff000000000000000000000000000083549260701b169116179055565b5f808080614ef5565b906001600160a01b03821692831561500f575f80614f8f8561513e565b936040516001600160a01b0360208201927fa9059cbb00000000000000000000000000000000000000000000000000000000845216602482015284604482015260448152614fde60648261323f565b519082875af1156128645715159182614ffb575b50506140b05750565b61500691925061513e565b10155f80614ff2565b915061411192506001600160a01b03166150a6565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841161509b579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15612864575f516001600160a01b0381161561509157905f905f90565b505f906001905f90565b5050505f9160039190565b81471061510e575f8080936001600160a01b038294836040516150ca60208261323f565b52165af1156150d557565b3d156150e6576040513d5f823e3d90fd5b7fd6bda275000000000000000000000000000000000000000000000000000000005f5260045ffd5b50477fcf479181000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5f6024816020937f70a08231000000000000000000000000000000000000000000000000000000008252306004525afa601f3d11161561154b575f5190565b60ff811690601f82116151ac576040519161519960408461323f565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b9160016dffffffffffffffffffffffffffff845416930154918260e01c03615214576dffffffffffffffffffffffffffff80831684039260701c16820390565b5f91508190565b9082101561364f576152329160051b81019061496e565b9091565b9094919392945f5f95936101808401945b80156154ca575f19019160c08302840160a081013560ff81169164ff000000008260201b1692600181036154bf575b8960028c92145f146154635750506152ac8c61010081018d6152a361529b83856143f8565b9390946143f8565b9050039161521b565b946004601f87160361543b576004805b61536157509460041161154b578a6080847f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000018380978f8260019c85826007829f620151808f859f85602062093a80899c64ffffffffff6003988c963560e01c179f5b60301c169051880b010199838360408701359209019301359209018585603c848a060492090195040106920901090192841c920901930135920901090191615247565b5f190180918d8260051b91826004019274010000000000000000000000000000000000000001938b81106153bd575b5050907f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001910901916152bc565b925080945060249193500180911161154b57881061154b577f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000018e60048594870101357401000000000000000000000000000000000000000080821091180274010000000000000000000000000000000000000000189290915f615390565b7f59170bf0000000000000000000000000000000000000000000000000000000005f5260045ffd5b906080847f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000018381988282809a828260019f6003620151808f859f85602062093a80899364ffffffffff8560079a8180888009800990099c61531e565b6001909b019a615276565b50965093917f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f000000195508593506020915001519209010690565b9190918115613628577fffffffffffffffffffffffffffffffffffffffffffffff00000000000000000061554b8484849091606092604051928352602083015260408201522090565b167fffffffffffffffffffffffffffffffffffffffffffffff0000000000000000006003541614928315615580575b50505090565b90919250604051917fd2fdd381000000000000000000000000000000000000000000000000000000008352600483015260248201526020816044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115612864575f916155ff575b50145f808061557a565b90506020813d602011615629575b8161561a6020938361323f565b8101031261154b57515f6155f5565b3d915061560d565b60ff831694939160028611801590615a10575b15615a09576040810135935b604083019283519461566d60ff8460081c16159688881591615b52565b9860068a10156135fb57896159ff5760010361580b57506001600160a01b0360c0602063ffffffff9301510151166040519060a08201604052606482527f6d3463a600000000000000000000000000000000000000000000000000000000602083015260248201526040602085016044830137915b60101c165a611388603f8304830101116157e357815f92918360208194519301913090f11561572b5750519060608201838151019052615720575050565b608001908151019052565b9394505050503d61020081105f146157b5576157ad7feb30abb63508c6273600bdc3cc66bce25dde480d91facee849b2e6b0d76b525c91925b61578661577085613886565b9461577e604051968761323f565b808652613886565b601f196020860191013682375f8551913e6040519182916020835235946020830190613167565b0390a2600590565b507feb30abb63508c6273600bdc3cc66bce25dde480d91facee849b2e6b0d76b525c6157ad61020092615764565b7fdd629f86000000000000000000000000000000000000000000000000000000005f5260045ffd5b9061581a6101008301836143f8565b90916080810151915f198301928311612d315763ffffffff946158476159f9946159eb936158549761521b565b95909160e08101906138a2565b95905060208451940151956159926040519788967f03b6e336000000000000000000000000000000000000000000000000000000006020890152602488015260448701906101c08091805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a08501526001600160a01b0360c08201511660c08501526dffffffffffffffffffffffffffff60e08201511660e08501526dffffffffffffffffffffffffffff610100820151166101008501526dffffffffffffffffffffffffffff6101208201511661012085015264ffffffffff6101408201511661014085015264ffffffffff6101608201511661016085015261018081015160030b6101808501526101a08101516101a08501520151910152565b61022485015288356102448501526020890135610264850152604089013561028485015260608901356102a485015260808901356102c485015260a08901356102e4850152610300610304850152610324840191613202565b03601f19810183528261323f565b916156e2565b5050505050505050565b5f93615650565b5060068614615644565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301480615b0d575b15615a75577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a08152615b0760c08261323f565b51902090565b507f00000000000000000000000000000000000000000000000000000000000000004614615a4c565b919080821161362857039080821015615b4d575090565b905090565b908060608301510182518111615b9f57602083015110615b9757604090608083015101910151109081615b8e575b50615b89575f90565b600490565b9050155f615b80565b505050600390565b50505050600290565b60048110156135fb5780615bba575050565b60018103615bea577ff645eedf000000000000000000000000000000000000000000000000000000005f5260045ffd5b60028103615c1e57507ffce698f7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b600314615c285750565b7fd78bce0c000000000000000000000000000000000000000000000000000000005f5260045260245ffd60a0806040523460295733608052610944908161002e823960805181818161016c01526105080152f35b5f80fdfe608060405260033611610019575b3615610017575f80fd5b005b5f3560e01c806301681a6214610377578063150b7a02146102da578063546ea2811461029a5763d9f43e050361000d57346102965760c07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102965760443573ffffffffffffffffffffffffffffffffffffffff8116808203610296576064359073ffffffffffffffffffffffffffffffffffffffff821682036102965760a4359160843567ffffffffffffffff8411610296573660238501121561029657836004013567ffffffffffffffff8111610296573660248287010111610296576101036104f1565b8315948515928361028c575b83610232575b610141929161013b9160243560015d6004355f5d881561022a57925b602436920161048d565b8461063e565b505f60015d5f805d61019f575b50506101586104f1565b1561019157475b8061016657005b610017917f000000000000000000000000000000000000000000000000000000000000000090610558565b61019a8161073e565b61015f565b6101aa5f82846107e9565b61014e576101b8818361085d565b156101fe575f6101c891836108e2565b156101d3578061014e565b7f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b507f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b505f92610131565b61023d8186886107e9565b6101155761024b858761085d565b156102605761025b8186886108e2565b610115575b857f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b801515935061010f565b5f80fd5b34610296575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261029657604080515f5c815260015c6020820152f35b346102965760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610296576103116103d9565b5061031a6103fc565b5060643567ffffffffffffffff811161029657366023820112156102965761034c90369060248160040135910161048d565b5060206040517f150b7a02000000000000000000000000000000000000000000000000000000008152f35b346102965760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610296576103ae6103d9565b6103b66104f1565b73ffffffffffffffffffffffffffffffffffffffff811661019157478061016657005b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361029657565b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361029657565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761046057604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b92919267ffffffffffffffff821161046057604051916104d5601f82017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0166020018461041f565b829481845281830111610296578281602093845f960137010152565b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016330361053057565b7f62df0545000000000000000000000000000000000000000000000000000000005f5260045ffd5b9073ffffffffffffffffffffffffffffffffffffffff821692831561061a575f806105828561073e565b9360405173ffffffffffffffffffffffffffffffffffffffff60208201927fa9059cbb000000000000000000000000000000000000000000000000000000008452166024820152846044820152604481526105de60648261041f565b519082875af11561060f57151591826105fb575b50506101d35750565b61060691925061073e565b10155f806105f2565b6040513d5f823e3d90fd5b915061063c925073ffffffffffffffffffffffffffffffffffffffff1661077d565b565b9180471061070f57815f92916020849351920190855af180806106fc575b1561067c5750506040513d81523d5f602083013e60203d82010160405290565b156106c35773ffffffffffffffffffffffffffffffffffffffff907f9996b315000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b3d156106d4576040513d5f823e3d90fd5b7fd6bda275000000000000000000000000000000000000000000000000000000005f5260045ffd5b503d15158061065c5750813b151561065c565b477fcf479181000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5f6024816020937f70a08231000000000000000000000000000000000000000000000000000000008252306004525afa601f3d111615610296575f5190565b8147106107b9575f80809373ffffffffffffffffffffffffffffffffffffffff8294836040516107ae60208261041f565b52165af1156106c357565b50477fcf479181000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b929173ffffffffffffffffffffffffffffffffffffffff604051927f095ea7b3000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180875af19260015f511484161561084c575b50604052565b3d15903b151516909216915f610846565b919073ffffffffffffffffffffffffffffffffffffffff604051917f095ea7b3000000000000000000000000000000000000000000000000000000005f52166004525f60245260205f60448180875af19260015f51148416156108c05750604052565b600184929415166108d9573b15153d151616915f610846565b833d5f823e3d90fd5b929173ffffffffffffffffffffffffffffffffffffffff604051927f095ea7b3000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180875af19260015f51148416156108c0575060405256",
}

// Vault is an auto generated Go binding around an Ethereum contract.
type Vault struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Vault) GetABI() abi.ABI {
	return c.abi
}

// NewVault creates a new instance of Vault.
func NewVault() *Vault {
	parsed, err := VaultMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Vault{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Vault) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address initialOwner, address registry) returns()
func (vault *Vault) PackConstructor(initialOwner common.Address, registry common.Address) []byte {
	enc, err := vault.abi.Pack("", initialOwner, registry)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBIRTHBLOCK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x476c5866.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function BIRTH_BLOCK() view returns(uint256)
func (vault *Vault) PackBIRTHBLOCK() []byte {
	enc, err := vault.abi.Pack("BIRTH_BLOCK")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBIRTHBLOCK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x476c5866.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function BIRTH_BLOCK() view returns(uint256)
func (vault *Vault) TryPackBIRTHBLOCK() ([]byte, error) {
	return vault.abi.Pack("BIRTH_BLOCK")
}

// UnpackBIRTHBLOCK is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x476c5866.
//
// Solidity: function BIRTH_BLOCK() view returns(uint256)
func (vault *Vault) UnpackBIRTHBLOCK(data []byte) (*big.Int, error) {
	out, err := vault.abi.Unpack("BIRTH_BLOCK", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function REGISTRY() view returns(address)
func (vault *Vault) PackREGISTRY() []byte {
	enc, err := vault.abi.Pack("REGISTRY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function REGISTRY() view returns(address)
func (vault *Vault) TryPackREGISTRY() ([]byte, error) {
	return vault.abi.Pack("REGISTRY")
}

// UnpackREGISTRY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06433b1b.
//
// Solidity: function REGISTRY() view returns(address)
func (vault *Vault) UnpackREGISTRY(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("REGISTRY", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (vault *Vault) PackAcceptOwnership() []byte {
	enc, err := vault.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (vault *Vault) TryPackAcceptOwnership() ([]byte, error) {
	return vault.abi.Pack("acceptOwnership")
}

// PackActionCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29da5738.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function actionCount() view returns(uint64)
func (vault *Vault) PackActionCount() []byte {
	enc, err := vault.abi.Pack("actionCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackActionCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29da5738.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function actionCount() view returns(uint64)
func (vault *Vault) TryPackActionCount() ([]byte, error) {
	return vault.abi.Pack("actionCount")
}

// UnpackActionCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x29da5738.
//
// Solidity: function actionCount() view returns(uint64)
func (vault *Vault) UnpackActionCount(data []byte) (uint64, error) {
	out, err := vault.abi.Unpack("actionCount", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackCallAsExecutor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6090efec.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function callAsExecutor(bytes32 intentHash, address target, bytes data) returns()
func (vault *Vault) PackCallAsExecutor(intentHash [32]byte, target common.Address, data []byte) []byte {
	enc, err := vault.abi.Pack("callAsExecutor", intentHash, target, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCallAsExecutor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6090efec.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function callAsExecutor(bytes32 intentHash, address target, bytes data) returns()
func (vault *Vault) TryPackCallAsExecutor(intentHash [32]byte, target common.Address, data []byte) ([]byte, error) {
	return vault.abi.Pack("callAsExecutor", intentHash, target, data)
}

// PackConsented is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x725d0b8e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function consented(address approver, bytes32 digest) view returns(bool)
func (vault *Vault) PackConsented(approver common.Address, digest [32]byte) []byte {
	enc, err := vault.abi.Pack("consented", approver, digest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackConsented is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x725d0b8e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function consented(address approver, bytes32 digest) view returns(bool)
func (vault *Vault) TryPackConsented(approver common.Address, digest [32]byte) ([]byte, error) {
	return vault.abi.Pack("consented", approver, digest)
}

// UnpackConsented is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x725d0b8e.
//
// Solidity: function consented(address approver, bytes32 digest) view returns(bool)
func (vault *Vault) UnpackConsented(data []byte) (bool, error) {
	out, err := vault.abi.Unpack("consented", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (vault *Vault) PackEip712Domain() []byte {
	enc, err := vault.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (vault *Vault) TryPackEip712Domain() ([]byte, error) {
	return vault.abi.Pack("eip712Domain")
}

// Eip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type Eip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (vault *Vault) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := vault.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackExecutorOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5fe523d4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function executorOf(bytes32 intentHash) view returns(address)
func (vault *Vault) PackExecutorOf(intentHash [32]byte) []byte {
	enc, err := vault.abi.Pack("executorOf", intentHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecutorOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5fe523d4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function executorOf(bytes32 intentHash) view returns(address)
func (vault *Vault) TryPackExecutorOf(intentHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("executorOf", intentHash)
}

// UnpackExecutorOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5fe523d4.
//
// Solidity: function executorOf(bytes32 intentHash) view returns(address)
func (vault *Vault) UnpackExecutorOf(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("executorOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGiveConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc519e6e6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function giveConsent(string action, address to, address asset, uint256 amount, uint256 deadline, bytes32 actionHash) returns()
func (vault *Vault) PackGiveConsent(action string, to common.Address, asset common.Address, amount *big.Int, deadline *big.Int, actionHash [32]byte) []byte {
	enc, err := vault.abi.Pack("giveConsent", action, to, asset, amount, deadline, actionHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGiveConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc519e6e6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function giveConsent(string action, address to, address asset, uint256 amount, uint256 deadline, bytes32 actionHash) returns()
func (vault *Vault) TryPackGiveConsent(action string, to common.Address, asset common.Address, amount *big.Int, deadline *big.Int, actionHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("giveConsent", action, to, asset, amount, deadline, actionHash)
}

// PackGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x452a9320.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function guardian() view returns(address)
func (vault *Vault) PackGuardian() []byte {
	enc, err := vault.abi.Pack("guardian")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x452a9320.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function guardian() view returns(address)
func (vault *Vault) TryPackGuardian() ([]byte, error) {
	return vault.abi.Pack("guardian")
}

// UnpackGuardian is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x452a9320.
//
// Solidity: function guardian() view returns(address)
func (vault *Vault) UnpackGuardian(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("guardian", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackIsCharged is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f990438.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isCharged(bytes32 intentHash, bytes32 actionHash, bytes32 digest) view returns(bool)
func (vault *Vault) PackIsCharged(intentHash [32]byte, actionHash [32]byte, digest [32]byte) []byte {
	enc, err := vault.abi.Pack("isCharged", intentHash, actionHash, digest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsCharged is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f990438.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isCharged(bytes32 intentHash, bytes32 actionHash, bytes32 digest) view returns(bool)
func (vault *Vault) TryPackIsCharged(intentHash [32]byte, actionHash [32]byte, digest [32]byte) ([]byte, error) {
	return vault.abi.Pack("isCharged", intentHash, actionHash, digest)
}

// UnpackIsCharged is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8f990438.
//
// Solidity: function isCharged(bytes32 intentHash, bytes32 actionHash, bytes32 digest) view returns(bool)
func (vault *Vault) UnpackIsCharged(data []byte) (bool, error) {
	out, err := vault.abi.Unpack("isCharged", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsValidConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17b279d1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidConsent(address approver, bytes32 digest, bytes signature) view returns(bool)
func (vault *Vault) PackIsValidConsent(approver common.Address, digest [32]byte, signature []byte) []byte {
	enc, err := vault.abi.Pack("isValidConsent", approver, digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17b279d1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidConsent(address approver, bytes32 digest, bytes signature) view returns(bool)
func (vault *Vault) TryPackIsValidConsent(approver common.Address, digest [32]byte, signature []byte) ([]byte, error) {
	return vault.abi.Pack("isValidConsent", approver, digest, signature)
}

// UnpackIsValidConsent is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x17b279d1.
//
// Solidity: function isValidConsent(address approver, bytes32 digest, bytes signature) view returns(bool)
func (vault *Vault) UnpackIsValidConsent(data []byte) (bool, error) {
	out, err := vault.abi.Unpack("isValidConsent", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (vault *Vault) PackIsValidSignature(digest [32]byte, signature []byte) []byte {
	enc, err := vault.abi.Pack("isValidSignature", digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (vault *Vault) TryPackIsValidSignature(digest [32]byte, signature []byte) ([]byte, error) {
	return vault.abi.Pack("isValidSignature", digest, signature)
}

// UnpackIsValidSignature is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1626ba7e.
//
// Solidity: function isValidSignature(bytes32 digest, bytes signature) view returns(bytes4)
func (vault *Vault) UnpackIsValidSignature(data []byte) ([4]byte, error) {
	out, err := vault.abi.Unpack("isValidSignature", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackNextNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x52d1a336.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function nextNonce(bytes32 intentHash, uint256 lane) view returns(uint256)
func (vault *Vault) PackNextNonce(intentHash [32]byte, lane *big.Int) []byte {
	enc, err := vault.abi.Pack("nextNonce", intentHash, lane)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNextNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x52d1a336.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function nextNonce(bytes32 intentHash, uint256 lane) view returns(uint256)
func (vault *Vault) TryPackNextNonce(intentHash [32]byte, lane *big.Int) ([]byte, error) {
	return vault.abi.Pack("nextNonce", intentHash, lane)
}

// UnpackNextNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x52d1a336.
//
// Solidity: function nextNonce(bytes32 intentHash, uint256 lane) view returns(uint256)
func (vault *Vault) UnpackNextNonce(data []byte) (*big.Int, error) {
	out, err := vault.abi.Unpack("nextNonce", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e572260.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function open((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32)
func (vault *Vault) PackOpen(terms Terms) []byte {
	enc, err := vault.abi.Pack("open", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e572260.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function open((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32)
func (vault *Vault) TryPackOpen(terms Terms) ([]byte, error) {
	return vault.abi.Pack("open", terms)
}

// UnpackOpen is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4e572260.
//
// Solidity: function open((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32)
func (vault *Vault) UnpackOpen(data []byte) ([32]byte, error) {
	out, err := vault.abi.Unpack("open", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (vault *Vault) PackOwner() []byte {
	enc, err := vault.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (vault *Vault) TryPackOwner() ([]byte, error) {
	return vault.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (vault *Vault) UnpackOwner(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pause() returns()
func (vault *Vault) PackPause() []byte {
	enc, err := vault.abi.Pack("pause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pause() returns()
func (vault *Vault) TryPackPause() ([]byte, error) {
	return vault.abi.Pack("pause")
}

// PackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paused() view returns(bool)
func (vault *Vault) PackPaused() []byte {
	enc, err := vault.abi.Pack("paused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paused() view returns(bool)
func (vault *Vault) TryPackPaused() ([]byte, error) {
	return vault.abi.Pack("paused")
}

// UnpackPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c975abb.
//
// Solidity: function paused() view returns(bool)
func (vault *Vault) UnpackPaused(data []byte) (bool, error) {
	out, err := vault.abi.Unpack("paused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (vault *Vault) PackPendingOwner() []byte {
	enc, err := vault.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (vault *Vault) TryPackPendingOwner() ([]byte, error) {
	return vault.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (vault *Vault) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPerform is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x03b6e336.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function perform(bytes32 intentHash, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms, uint256 depth, (bytes32,address,uint112,bytes32,uint256,uint160) action, bytes data) returns()
func (vault *Vault) PackPerform(intentHash [32]byte, terms Terms, depth *big.Int, action Action, data []byte) []byte {
	enc, err := vault.abi.Pack("perform", intentHash, terms, depth, action, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPerform is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x03b6e336.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function perform(bytes32 intentHash, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms, uint256 depth, (bytes32,address,uint112,bytes32,uint256,uint160) action, bytes data) returns()
func (vault *Vault) TryPackPerform(intentHash [32]byte, terms Terms, depth *big.Int, action Action, data []byte) ([]byte, error) {
	return vault.abi.Pack("perform", intentHash, terms, depth, action, data)
}

// PackPerformPayment is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d3463a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function performPayment(address asset, address to, uint256 amount) returns()
func (vault *Vault) PackPerformPayment(asset common.Address, to common.Address, amount *big.Int) []byte {
	enc, err := vault.abi.Pack("performPayment", asset, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPerformPayment is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d3463a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function performPayment(address asset, address to, uint256 amount) returns()
func (vault *Vault) TryPackPerformPayment(asset common.Address, to common.Address, amount *big.Int) ([]byte, error) {
	return vault.abi.Pack("performPayment", asset, to, amount)
}

// PackRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfa02163f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refund((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256)[] lineage, bytes32 actionHash, bytes32 digest) returns()
func (vault *Vault) PackRefund(lineage []Terms, actionHash [32]byte, digest [32]byte) []byte {
	enc, err := vault.abi.Pack("refund", lineage, actionHash, digest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfa02163f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refund((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256)[] lineage, bytes32 actionHash, bytes32 digest) returns()
func (vault *Vault) TryPackRefund(lineage []Terms, actionHash [32]byte, digest [32]byte) ([]byte, error) {
	return vault.abi.Pack("refund", lineage, actionHash, digest)
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() pure returns()
func (vault *Vault) PackRenounceOwnership() []byte {
	enc, err := vault.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() pure returns()
func (vault *Vault) TryPackRenounceOwnership() ([]byte, error) {
	return vault.abi.Pack("renounceOwnership")
}

// PackReplace is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa67eab6c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function replace((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) old, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32 intentHash)
func (vault *Vault) PackReplace(old Terms, terms Terms) []byte {
	enc, err := vault.abi.Pack("replace", old, terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReplace is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa67eab6c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function replace((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) old, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32 intentHash)
func (vault *Vault) TryPackReplace(old Terms, terms Terms) ([]byte, error) {
	return vault.abi.Pack("replace", old, terms)
}

// UnpackReplace is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa67eab6c.
//
// Solidity: function replace((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) old, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32 intentHash)
func (vault *Vault) UnpackReplace(data []byte) ([32]byte, error) {
	out, err := vault.abi.Unpack("replace", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resume() returns()
func (vault *Vault) PackResume() []byte {
	enc, err := vault.abi.Pack("resume")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resume() returns()
func (vault *Vault) TryPackResume() ([]byte, error) {
	return vault.abi.Pack("resume")
}

// PackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revoke(bytes32 intentHash) returns()
func (vault *Vault) PackRevoke(intentHash [32]byte) []byte {
	enc, err := vault.abi.Pack("revoke", intentHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revoke(bytes32 intentHash) returns()
func (vault *Vault) TryPackRevoke(intentHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("revoke", intentHash)
}

// PackSessions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7dbd2832.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sessions(bytes32 intentHash) view returns(uint112 spent, uint64 mainSequence, uint8 status, uint112 spentToday, uint112 unapprovedToday, uint32 day)
func (vault *Vault) PackSessions(intentHash [32]byte) []byte {
	enc, err := vault.abi.Pack("sessions", intentHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSessions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7dbd2832.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sessions(bytes32 intentHash) view returns(uint112 spent, uint64 mainSequence, uint8 status, uint112 spentToday, uint112 unapprovedToday, uint32 day)
func (vault *Vault) TryPackSessions(intentHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("sessions", intentHash)
}

// SessionsOutput serves as a container for the return parameters of contract
// method Sessions.
type SessionsOutput struct {
	Spent           *big.Int
	MainSequence    uint64
	Status          uint8
	SpentToday      *big.Int
	UnapprovedToday *big.Int
	Day             uint32
}

// UnpackSessions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7dbd2832.
//
// Solidity: function sessions(bytes32 intentHash) view returns(uint112 spent, uint64 mainSequence, uint8 status, uint112 spentToday, uint112 unapprovedToday, uint32 day)
func (vault *Vault) UnpackSessions(data []byte) (SessionsOutput, error) {
	out, err := vault.abi.Unpack("sessions", data)
	outstruct := new(SessionsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Spent = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.MainSequence = *abi.ConvertType(out[1], new(uint64)).(*uint64)
	outstruct.Status = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	outstruct.SpentToday = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.UnapprovedToday = abi.ConvertType(out[4], new(big.Int)).(*big.Int)
	outstruct.Day = *abi.ConvertType(out[5], new(uint32)).(*uint32)
	return *outstruct, nil
}

// PackSetGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a0dac4a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setGuardian(address newGuardian) returns()
func (vault *Vault) PackSetGuardian(newGuardian common.Address) []byte {
	enc, err := vault.abi.Pack("setGuardian", newGuardian)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a0dac4a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setGuardian(address newGuardian) returns()
func (vault *Vault) TryPackSetGuardian(newGuardian common.Address) ([]byte, error) {
	return vault.abi.Pack("setGuardian", newGuardian)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc62e4d16.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(bytes32 intentHash, bytes32 model, uint256 nonce, (bytes32,address,uint112,bytes32,uint256,uint160)[] actions, (bytes,uint256,uint256,address,bytes32,address,bytes,(bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256)[],bytes[],bytes[]) evidence) returns()
func (vault *Vault) PackSettle(intentHash [32]byte, model [32]byte, nonce *big.Int, actions []Action, evidence Evidence) []byte {
	enc, err := vault.abi.Pack("settle", intentHash, model, nonce, actions, evidence)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc62e4d16.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(bytes32 intentHash, bytes32 model, uint256 nonce, (bytes32,address,uint112,bytes32,uint256,uint160)[] actions, (bytes,uint256,uint256,address,bytes32,address,bytes,(bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256)[],bytes[],bytes[]) evidence) returns()
func (vault *Vault) TryPackSettle(intentHash [32]byte, model [32]byte, nonce *big.Int, actions []Action, evidence Evidence) ([]byte, error) {
	return vault.abi.Pack("settle", intentHash, model, nonce, actions, evidence)
}

// PackSweep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4aef4070.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sweep(bytes32 intentHash, address asset) returns()
func (vault *Vault) PackSweep(intentHash [32]byte, asset common.Address) []byte {
	enc, err := vault.abi.Pack("sweep", intentHash, asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSweep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4aef4070.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sweep(bytes32 intentHash, address asset) returns()
func (vault *Vault) TryPackSweep(intentHash [32]byte, asset common.Address) ([]byte, error) {
	return vault.abi.Pack("sweep", intentHash, asset)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (vault *Vault) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := vault.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (vault *Vault) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return vault.abi.Pack("transferOwnership", newOwner)
}

// PackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function version() pure returns(uint8)
func (vault *Vault) PackVersion() []byte {
	enc, err := vault.abi.Pack("version")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function version() pure returns(uint8)
func (vault *Vault) TryPackVersion() ([]byte, error) {
	return vault.abi.Pack("version")
}

// UnpackVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x54fd4d50.
//
// Solidity: function version() pure returns(uint8)
func (vault *Vault) UnpackVersion(data []byte) (uint8, error) {
	out, err := vault.abi.Unpack("version", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9caed12.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdraw(address asset, address to, uint256 amount) returns()
func (vault *Vault) PackWithdraw(asset common.Address, to common.Address, amount *big.Int) []byte {
	enc, err := vault.abi.Pack("withdraw", asset, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9caed12.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdraw(address asset, address to, uint256 amount) returns()
func (vault *Vault) TryPackWithdraw(asset common.Address, to common.Address, amount *big.Int) ([]byte, error) {
	return vault.abi.Pack("withdraw", asset, to, amount)
}

// VaultActionConsent represents a ActionConsent event raised by the Vault contract.
type VaultActionConsent struct {
	ActionHash [32]byte
	Signature  []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionConsentEventName = "ActionConsent"

// ContractEventName returns the user-defined event name.
func (VaultActionConsent) ContractEventName() string {
	return VaultActionConsentEventName
}

// UnpackActionConsentEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionConsent(bytes32 indexed actionHash, bytes signature)
func (vault *Vault) UnpackActionConsentEvent(log *types.Log) (*VaultActionConsent, error) {
	event := "ActionConsent"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionConsent)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultActionData represents a ActionData event raised by the Vault contract.
type VaultActionData struct {
	ActionHash [32]byte
	Data       []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionDataEventName = "ActionData"

// ContractEventName returns the user-defined event name.
func (VaultActionData) ContractEventName() string {
	return VaultActionDataEventName
}

// UnpackActionDataEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionData(bytes32 indexed actionHash, bytes data)
func (vault *Vault) UnpackActionDataEvent(log *types.Log) (*VaultActionData, error) {
	event := "ActionData"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionData)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultActionReverted represents a ActionReverted event raised by the Vault contract.
type VaultActionReverted struct {
	ActionHash [32]byte
	Reason     []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionRevertedEventName = "ActionReverted"

// ContractEventName returns the user-defined event name.
func (VaultActionReverted) ContractEventName() string {
	return VaultActionRevertedEventName
}

// UnpackActionRevertedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionReverted(bytes32 indexed actionHash, bytes reason)
func (vault *Vault) UnpackActionRevertedEvent(log *types.Log) (*VaultActionReverted, error) {
	event := "ActionReverted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionReverted)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultActionSettled represents a ActionSettled event raised by the Vault contract.
type VaultActionSettled struct {
	IntentHash [32]byte
	ActionHash [32]byte
	Target     common.Address
	Model      [32]byte
	Nonce      *big.Int
	Amount     *big.Int
	Rule       *big.Int
	Outcome    uint8
	Ref        [32]byte
	Payload    *big.Int
	Details    *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionSettledEventName = "ActionSettled"

// ContractEventName returns the user-defined event name.
func (VaultActionSettled) ContractEventName() string {
	return VaultActionSettledEventName
}

// UnpackActionSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionSettled(bytes32 indexed intentHash, bytes32 indexed actionHash, address indexed target, bytes32 model, uint256 nonce, uint256 amount, uint256 rule, uint8 outcome, bytes32 ref, uint256 payload, uint160 details)
func (vault *Vault) UnpackActionSettledEvent(log *types.Log) (*VaultActionSettled, error) {
	event := "ActionSettled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionSettled)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultAuthorized represents a Authorized event raised by the Vault contract.
type VaultAuthorized struct {
	IntentHash [32]byte
	ActionHash [32]byte
	Digest     [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultAuthorizedEventName = "Authorized"

// ContractEventName returns the user-defined event name.
func (VaultAuthorized) ContractEventName() string {
	return VaultAuthorizedEventName
}

// UnpackAuthorizedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Authorized(bytes32 indexed intentHash, bytes32 indexed actionHash, bytes32 digest)
func (vault *Vault) UnpackAuthorizedEvent(log *types.Log) (*VaultAuthorized, error) {
	event := "Authorized"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultAuthorized)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultBatchSettled represents a BatchSettled event raised by the Vault contract.
type VaultBatchSettled struct {
	IntentHash [32]byte
	Size       *big.Int
	LogHead    [32]byte
	Submitter  common.Address
	Proof      []byte
	Signature  []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultBatchSettledEventName = "BatchSettled"

// ContractEventName returns the user-defined event name.
func (VaultBatchSettled) ContractEventName() string {
	return VaultBatchSettledEventName
}

// UnpackBatchSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BatchSettled(bytes32 indexed intentHash, uint256 size, bytes32 logHead, address submitter, bytes proof, bytes signature)
func (vault *Vault) UnpackBatchSettledEvent(log *types.Log) (*VaultBatchSettled, error) {
	event := "BatchSettled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultBatchSettled)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultConsentGiven represents a ConsentGiven event raised by the Vault contract.
type VaultConsentGiven struct {
	Approver common.Address
	Digest   [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaultConsentGivenEventName = "ConsentGiven"

// ContractEventName returns the user-defined event name.
func (VaultConsentGiven) ContractEventName() string {
	return VaultConsentGivenEventName
}

// UnpackConsentGivenEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ConsentGiven(address indexed approver, bytes32 indexed digest)
func (vault *Vault) UnpackConsentGivenEvent(log *types.Log) (*VaultConsentGiven, error) {
	event := "ConsentGiven"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultConsentGiven)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultEIP712DomainChanged represents a EIP712DomainChanged event raised by the Vault contract.
type VaultEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const VaultEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (VaultEIP712DomainChanged) ContractEventName() string {
	return VaultEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (vault *Vault) UnpackEIP712DomainChangedEvent(log *types.Log) (*VaultEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultGuardianChanged represents a GuardianChanged event raised by the Vault contract.
type VaultGuardianChanged struct {
	Guardian common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaultGuardianChangedEventName = "GuardianChanged"

// ContractEventName returns the user-defined event name.
func (VaultGuardianChanged) ContractEventName() string {
	return VaultGuardianChangedEventName
}

// UnpackGuardianChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event GuardianChanged(address guardian)
func (vault *Vault) UnpackGuardianChangedEvent(log *types.Log) (*VaultGuardianChanged, error) {
	event := "GuardianChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultGuardianChanged)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Vault contract.
type VaultOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const VaultOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (VaultOwnershipTransferStarted) ContractEventName() string {
	return VaultOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (vault *Vault) UnpackOwnershipTransferStartedEvent(log *types.Log) (*VaultOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultOwnershipTransferred represents a OwnershipTransferred event raised by the Vault contract.
type VaultOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const VaultOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (VaultOwnershipTransferred) ContractEventName() string {
	return VaultOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (vault *Vault) UnpackOwnershipTransferredEvent(log *types.Log) (*VaultOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultPaused represents a Paused event raised by the Vault contract.
type VaultPaused struct {
	By  common.Address
	Raw *types.Log // Blockchain specific contextual infos
}

const VaultPausedEventName = "Paused"

// ContractEventName returns the user-defined event name.
func (VaultPaused) ContractEventName() string {
	return VaultPausedEventName
}

// UnpackPausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Paused(address by)
func (vault *Vault) UnpackPausedEvent(log *types.Log) (*VaultPaused, error) {
	event := "Paused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultPaused)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultRefunded represents a Refunded event raised by the Vault contract.
type VaultRefunded struct {
	IntentHash [32]byte
	ActionHash [32]byte
	Amount     *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultRefundedEventName = "Refunded"

// ContractEventName returns the user-defined event name.
func (VaultRefunded) ContractEventName() string {
	return VaultRefundedEventName
}

// UnpackRefundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Refunded(bytes32 indexed intentHash, bytes32 indexed actionHash, uint256 amount)
func (vault *Vault) UnpackRefundedEvent(log *types.Log) (*VaultRefunded, error) {
	event := "Refunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultRefunded)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultResumed represents a Resumed event raised by the Vault contract.
type VaultResumed struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const VaultResumedEventName = "Resumed"

// ContractEventName returns the user-defined event name.
func (VaultResumed) ContractEventName() string {
	return VaultResumedEventName
}

// UnpackResumedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Resumed()
func (vault *Vault) UnpackResumedEvent(log *types.Log) (*VaultResumed, error) {
	event := "Resumed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultResumed)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultSessionOpened represents a SessionOpened event raised by the Vault contract.
type VaultSessionOpened struct {
	IntentHash [32]byte
	Parent     [32]byte
	Replaces   [32]byte
	Terms      Terms
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultSessionOpenedEventName = "SessionOpened"

// ContractEventName returns the user-defined event name.
func (VaultSessionOpened) ContractEventName() string {
	return VaultSessionOpenedEventName
}

// UnpackSessionOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SessionOpened(bytes32 indexed intentHash, bytes32 indexed parent, bytes32 indexed replaces, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms)
func (vault *Vault) UnpackSessionOpenedEvent(log *types.Log) (*VaultSessionOpened, error) {
	event := "SessionOpened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultSessionOpened)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultSessionRevoked represents a SessionRevoked event raised by the Vault contract.
type VaultSessionRevoked struct {
	IntentHash [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultSessionRevokedEventName = "SessionRevoked"

// ContractEventName returns the user-defined event name.
func (VaultSessionRevoked) ContractEventName() string {
	return VaultSessionRevokedEventName
}

// UnpackSessionRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SessionRevoked(bytes32 indexed intentHash)
func (vault *Vault) UnpackSessionRevokedEvent(log *types.Log) (*VaultSessionRevoked, error) {
	event := "SessionRevoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultSessionRevoked)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultTriggered represents a Triggered event raised by the Vault contract.
type VaultTriggered struct {
	IntentHash [32]byte
	ActionHash [32]byte
	Name       string
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultTriggeredEventName = "Triggered"

// ContractEventName returns the user-defined event name.
func (VaultTriggered) ContractEventName() string {
	return VaultTriggeredEventName
}

// UnpackTriggeredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Triggered(bytes32 indexed intentHash, bytes32 indexed actionHash, string name)
func (vault *Vault) UnpackTriggeredEvent(log *types.Log) (*VaultTriggered, error) {
	event := "Triggered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultTriggered)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultWithdrawn represents a Withdrawn event raised by the Vault contract.
type VaultWithdrawn struct {
	Asset  common.Address
	To     common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaultWithdrawnEventName = "Withdrawn"

// ContractEventName returns the user-defined event name.
func (VaultWithdrawn) ContractEventName() string {
	return VaultWithdrawnEventName
}

// UnpackWithdrawnEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Withdrawn(address indexed asset, address indexed to, uint256 amount)
func (vault *Vault) UnpackWithdrawnEvent(log *types.Log) (*VaultWithdrawn, error) {
	event := "Withdrawn"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultWithdrawn)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (vault *Vault) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vault.abi.Errors["AlreadyOpened"].ID.Bytes()[:4]) {
		return vault.UnpackAlreadyOpenedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["BadTerms"].ID.Bytes()[:4]) {
		return vault.UnpackBadTermsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["BadTimes"].ID.Bytes()[:4]) {
		return vault.UnpackBadTimesError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ConsentMissing"].ID.Bytes()[:4]) {
		return vault.UnpackConsentMissingError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["DelegationTooDeep"].ID.Bytes()[:4]) {
		return vault.UnpackDelegationTooDeepError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return vault.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return vault.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return vault.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return vault.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["FailedDeployment"].ID.Bytes()[:4]) {
		return vault.UnpackFailedDeploymentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ForbiddenTarget"].ID.Bytes()[:4]) {
		return vault.UnpackForbiddenTargetError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["InsufficientBalance"].ID.Bytes()[:4]) {
		return vault.UnpackInsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["InvalidProof"].ID.Bytes()[:4]) {
		return vault.UnpackInvalidProofError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return vault.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["MalformedCalldata"].ID.Bytes()[:4]) {
		return vault.UnpackMalformedCalldataError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["MalformedTrigger"].ID.Bytes()[:4]) {
		return vault.UnpackMalformedTriggerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ModelNotActive"].ID.Bytes()[:4]) {
		return vault.UnpackModelNotActiveError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotAllowed"].ID.Bytes()[:4]) {
		return vault.UnpackNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotEnoughGas"].ID.Bytes()[:4]) {
		return vault.UnpackNotEnoughGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotOwnerOrGuardian"].ID.Bytes()[:4]) {
		return vault.UnpackNotOwnerOrGuardianError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotRefundable"].ID.Bytes()[:4]) {
		return vault.UnpackNotRefundableError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotReplaceable"].ID.Bytes()[:4]) {
		return vault.UnpackNotReplaceableError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["OnlyDuringSettlement"].ID.Bytes()[:4]) {
		return vault.UnpackOnlyDuringSettlementError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return vault.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return vault.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["PayloadOutsideField"].ID.Bytes()[:4]) {
		return vault.UnpackPayloadOutsideFieldError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return vault.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["RuleNotDelegated"].ID.Bytes()[:4]) {
		return vault.UnpackRuleNotDelegatedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return vault.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["SessionNotCurrent"].ID.Bytes()[:4]) {
		return vault.UnpackSessionNotCurrentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["SessionNotOpen"].ID.Bytes()[:4]) {
		return vault.UnpackSessionNotOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return vault.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["TooMuchGasSigned"].ID.Bytes()[:4]) {
		return vault.UnpackTooMuchGasSignedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["UnexpectedDebit"].ID.Bytes()[:4]) {
		return vault.UnpackUnexpectedDebitError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["UnknownKind"].ID.Bytes()[:4]) {
		return vault.UnpackUnknownKindError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["UnknownLane"].ID.Bytes()[:4]) {
		return vault.UnpackUnknownLaneError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["VaultNeedsAnOwner"].ID.Bytes()[:4]) {
		return vault.UnpackVaultNeedsAnOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["VaultPaused"].ID.Bytes()[:4]) {
		return vault.UnpackVaultPausedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WiderThanParent"].ID.Bytes()[:4]) {
		return vault.UnpackWiderThanParentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongActionCount"].ID.Bytes()[:4]) {
		return vault.UnpackWrongActionCountError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongActionHash"].ID.Bytes()[:4]) {
		return vault.UnpackWrongActionHashError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongAttachments"].ID.Bytes()[:4]) {
		return vault.UnpackWrongAttachmentsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongModel"].ID.Bytes()[:4]) {
		return vault.UnpackWrongModelError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongNonce"].ID.Bytes()[:4]) {
		return vault.UnpackWrongNonceError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongSessionKey"].ID.Bytes()[:4]) {
		return vault.UnpackWrongSessionKeyError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongSubmitter"].ID.Bytes()[:4]) {
		return vault.UnpackWrongSubmitterError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongTerms"].ID.Bytes()[:4]) {
		return vault.UnpackWrongTermsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongTokenDomain"].ID.Bytes()[:4]) {
		return vault.UnpackWrongTokenDomainError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongVerifier"].ID.Bytes()[:4]) {
		return vault.UnpackWrongVerifierError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaultAlreadyOpened represents a AlreadyOpened error raised by the Vault contract.
type VaultAlreadyOpened struct {
	IntentHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyOpened(bytes32 intentHash)
func VaultAlreadyOpenedErrorID() common.Hash {
	return common.HexToHash("0xde5d1a9fb814a5457662176fefa3fde0727f74136371b78084a406fe4d99087b")
}

// UnpackAlreadyOpenedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyOpened(bytes32 intentHash)
func (vault *Vault) UnpackAlreadyOpenedError(raw []byte) (*VaultAlreadyOpened, error) {
	out := new(VaultAlreadyOpened)
	if err := vault.abi.UnpackIntoInterface(out, "AlreadyOpened", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultBadTerms represents a BadTerms error raised by the Vault contract.
type VaultBadTerms struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadTerms(string field)
func VaultBadTermsErrorID() common.Hash {
	return common.HexToHash("0x73758b9a3cf6651064ab6f331e84205cf570d3c534baa7d3c8b70e6e0efd4fba")
}

// UnpackBadTermsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadTerms(string field)
func (vault *Vault) UnpackBadTermsError(raw []byte) (*VaultBadTerms, error) {
	out := new(VaultBadTerms)
	if err := vault.abi.UnpackIntoInterface(out, "BadTerms", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultBadTimes represents a BadTimes error raised by the Vault contract.
type VaultBadTimes struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadTimes(uint256 index)
func VaultBadTimesErrorID() common.Hash {
	return common.HexToHash("0xef1c602f7783bb96ec8f6d95186cb0875ad1928436acf476b68eb25a022ff743")
}

// UnpackBadTimesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadTimes(uint256 index)
func (vault *Vault) UnpackBadTimesError(raw []byte) (*VaultBadTimes, error) {
	out := new(VaultBadTimes)
	if err := vault.abi.UnpackIntoInterface(out, "BadTimes", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultConsentMissing represents a ConsentMissing error raised by the Vault contract.
type VaultConsentMissing struct {
	ActionHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ConsentMissing(bytes32 actionHash)
func VaultConsentMissingErrorID() common.Hash {
	return common.HexToHash("0xdd2b631f55945020ca7adf18ed9388da18c5b9b76355d9869b7247976dd165b0")
}

// UnpackConsentMissingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ConsentMissing(bytes32 actionHash)
func (vault *Vault) UnpackConsentMissingError(raw []byte) (*VaultConsentMissing, error) {
	out := new(VaultConsentMissing)
	if err := vault.abi.UnpackIntoInterface(out, "ConsentMissing", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultDelegationTooDeep represents a DelegationTooDeep error raised by the Vault contract.
type VaultDelegationTooDeep struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DelegationTooDeep()
func VaultDelegationTooDeepErrorID() common.Hash {
	return common.HexToHash("0x2bfd10b036e46b801fb417e5b8518ab3d73a4c4597d983527a3e22a4d1e94c24")
}

// UnpackDelegationTooDeepError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DelegationTooDeep()
func (vault *Vault) UnpackDelegationTooDeepError(raw []byte) (*VaultDelegationTooDeep, error) {
	out := new(VaultDelegationTooDeep)
	if err := vault.abi.UnpackIntoInterface(out, "DelegationTooDeep", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the Vault contract.
type VaultECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func VaultECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (vault *Vault) UnpackECDSAInvalidSignatureError(raw []byte) (*VaultECDSAInvalidSignature, error) {
	out := new(VaultECDSAInvalidSignature)
	if err := vault.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the Vault contract.
type VaultECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func VaultECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (vault *Vault) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*VaultECDSAInvalidSignatureLength, error) {
	out := new(VaultECDSAInvalidSignatureLength)
	if err := vault.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the Vault contract.
type VaultECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func VaultECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (vault *Vault) UnpackECDSAInvalidSignatureSError(raw []byte) (*VaultECDSAInvalidSignatureS, error) {
	out := new(VaultECDSAInvalidSignatureS)
	if err := vault.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultFailedCall represents a FailedCall error raised by the Vault contract.
type VaultFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func VaultFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (vault *Vault) UnpackFailedCallError(raw []byte) (*VaultFailedCall, error) {
	out := new(VaultFailedCall)
	if err := vault.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultFailedDeployment represents a FailedDeployment error raised by the Vault contract.
type VaultFailedDeployment struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedDeployment()
func VaultFailedDeploymentErrorID() common.Hash {
	return common.HexToHash("0xb06ebf3d5067824a3fe5d5ba19471e035a7de6c88dac362c77b162830a5b9093")
}

// UnpackFailedDeploymentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedDeployment()
func (vault *Vault) UnpackFailedDeploymentError(raw []byte) (*VaultFailedDeployment, error) {
	out := new(VaultFailedDeployment)
	if err := vault.abi.UnpackIntoInterface(out, "FailedDeployment", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultForbiddenTarget represents a ForbiddenTarget error raised by the Vault contract.
type VaultForbiddenTarget struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ForbiddenTarget(address target)
func VaultForbiddenTargetErrorID() common.Hash {
	return common.HexToHash("0xd961aafebe9b7a7247b2f9ed14babde5ef1291b156921df3b2f1db820d6e6c9c")
}

// UnpackForbiddenTargetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ForbiddenTarget(address target)
func (vault *Vault) UnpackForbiddenTargetError(raw []byte) (*VaultForbiddenTarget, error) {
	out := new(VaultForbiddenTarget)
	if err := vault.abi.UnpackIntoInterface(out, "ForbiddenTarget", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultInsufficientBalance represents a InsufficientBalance error raised by the Vault contract.
type VaultInsufficientBalance struct {
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func VaultInsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xcf4791818fba6e019216eb4864093b4947f674afada5d305e57d598b641dad1d")
}

// UnpackInsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func (vault *Vault) UnpackInsufficientBalanceError(raw []byte) (*VaultInsufficientBalance, error) {
	out := new(VaultInsufficientBalance)
	if err := vault.abi.UnpackIntoInterface(out, "InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultInvalidProof represents a InvalidProof error raised by the Vault contract.
type VaultInvalidProof struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidProof()
func VaultInvalidProofErrorID() common.Hash {
	return common.HexToHash("0x09bde339c6b182be216ee7ef8ccff6338c6ef7993445216112ae575c5438fd27")
}

// UnpackInvalidProofError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidProof()
func (vault *Vault) UnpackInvalidProofError(raw []byte) (*VaultInvalidProof, error) {
	out := new(VaultInvalidProof)
	if err := vault.abi.UnpackIntoInterface(out, "InvalidProof", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultInvalidShortString represents a InvalidShortString error raised by the Vault contract.
type VaultInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func VaultInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (vault *Vault) UnpackInvalidShortStringError(raw []byte) (*VaultInvalidShortString, error) {
	out := new(VaultInvalidShortString)
	if err := vault.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultMalformedCalldata represents a MalformedCalldata error raised by the Vault contract.
type VaultMalformedCalldata struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MalformedCalldata()
func VaultMalformedCalldataErrorID() common.Hash {
	return common.HexToHash("0x59170bf0b58ac482c83ae7850285295ff2c3f8d9aa7fdc3262b8de51652dbac0")
}

// UnpackMalformedCalldataError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MalformedCalldata()
func (vault *Vault) UnpackMalformedCalldataError(raw []byte) (*VaultMalformedCalldata, error) {
	out := new(VaultMalformedCalldata)
	if err := vault.abi.UnpackIntoInterface(out, "MalformedCalldata", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultMalformedTrigger represents a MalformedTrigger error raised by the Vault contract.
type VaultMalformedTrigger struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MalformedTrigger()
func VaultMalformedTriggerErrorID() common.Hash {
	return common.HexToHash("0x11f10e9e8e8022cded6f028b9202f14a30179341be91a42914a9ee3f39864f58")
}

// UnpackMalformedTriggerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MalformedTrigger()
func (vault *Vault) UnpackMalformedTriggerError(raw []byte) (*VaultMalformedTrigger, error) {
	out := new(VaultMalformedTrigger)
	if err := vault.abi.UnpackIntoInterface(out, "MalformedTrigger", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultModelNotActive represents a ModelNotActive error raised by the Vault contract.
type VaultModelNotActive struct {
	Model [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ModelNotActive(bytes32 model)
func VaultModelNotActiveErrorID() common.Hash {
	return common.HexToHash("0x5271c8a7fd5e48dcae8a2877405c38aff69107169c83cc34e5e4fde8080ec379")
}

// UnpackModelNotActiveError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ModelNotActive(bytes32 model)
func (vault *Vault) UnpackModelNotActiveError(raw []byte) (*VaultModelNotActive, error) {
	out := new(VaultModelNotActive)
	if err := vault.abi.UnpackIntoInterface(out, "ModelNotActive", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotAllowed represents a NotAllowed error raised by the Vault contract.
type VaultNotAllowed struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAllowed(uint256 index)
func VaultNotAllowedErrorID() common.Hash {
	return common.HexToHash("0x11fbe7121fbb238cdbb52778ea10e62b5b995bcd5d399c168abd573bf0adad70")
}

// UnpackNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAllowed(uint256 index)
func (vault *Vault) UnpackNotAllowedError(raw []byte) (*VaultNotAllowed, error) {
	out := new(VaultNotAllowed)
	if err := vault.abi.UnpackIntoInterface(out, "NotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotEnoughGas represents a NotEnoughGas error raised by the Vault contract.
type VaultNotEnoughGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotEnoughGas()
func VaultNotEnoughGasErrorID() common.Hash {
	return common.HexToHash("0xdd629f8664827703a13438883cba7294fb2b2057f7fa393127a266a71f468b41")
}

// UnpackNotEnoughGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotEnoughGas()
func (vault *Vault) UnpackNotEnoughGasError(raw []byte) (*VaultNotEnoughGas, error) {
	out := new(VaultNotEnoughGas)
	if err := vault.abi.UnpackIntoInterface(out, "NotEnoughGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotOwnerOrGuardian represents a NotOwnerOrGuardian error raised by the Vault contract.
type VaultNotOwnerOrGuardian struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOwnerOrGuardian()
func VaultNotOwnerOrGuardianErrorID() common.Hash {
	return common.HexToHash("0x2c49223e062a4dbd7c39a8c16bfbcb0a94bd362901150d6aadc9ff949d87b317")
}

// UnpackNotOwnerOrGuardianError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOwnerOrGuardian()
func (vault *Vault) UnpackNotOwnerOrGuardianError(raw []byte) (*VaultNotOwnerOrGuardian, error) {
	out := new(VaultNotOwnerOrGuardian)
	if err := vault.abi.UnpackIntoInterface(out, "NotOwnerOrGuardian", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotRefundable represents a NotRefundable error raised by the Vault contract.
type VaultNotRefundable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotRefundable()
func VaultNotRefundableErrorID() common.Hash {
	return common.HexToHash("0x3742d1f6f20ed9a2bdc43c6789077efc36ddbeb1c9ebb586630e3091b911a5cd")
}

// UnpackNotRefundableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotRefundable()
func (vault *Vault) UnpackNotRefundableError(raw []byte) (*VaultNotRefundable, error) {
	out := new(VaultNotRefundable)
	if err := vault.abi.UnpackIntoInterface(out, "NotRefundable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotReplaceable represents a NotReplaceable error raised by the Vault contract.
type VaultNotReplaceable struct {
	IntentHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotReplaceable(bytes32 intentHash)
func VaultNotReplaceableErrorID() common.Hash {
	return common.HexToHash("0x6d13f7c5cc8e4d767c9ffb4e436d09790007cbe940cac6d77fc408a01ca0e20c")
}

// UnpackNotReplaceableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotReplaceable(bytes32 intentHash)
func (vault *Vault) UnpackNotReplaceableError(raw []byte) (*VaultNotReplaceable, error) {
	out := new(VaultNotReplaceable)
	if err := vault.abi.UnpackIntoInterface(out, "NotReplaceable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultOnlyDuringSettlement represents a OnlyDuringSettlement error raised by the Vault contract.
type VaultOnlyDuringSettlement struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OnlyDuringSettlement()
func VaultOnlyDuringSettlementErrorID() common.Hash {
	return common.HexToHash("0x1a4a635dc6b139b27c5e02e6b659566e5ffc064590274aa937e876ef96e6e5b5")
}

// UnpackOnlyDuringSettlementError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OnlyDuringSettlement()
func (vault *Vault) UnpackOnlyDuringSettlementError(raw []byte) (*VaultOnlyDuringSettlement, error) {
	out := new(VaultOnlyDuringSettlement)
	if err := vault.abi.UnpackIntoInterface(out, "OnlyDuringSettlement", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Vault contract.
type VaultOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func VaultOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (vault *Vault) UnpackOwnableInvalidOwnerError(raw []byte) (*VaultOwnableInvalidOwner, error) {
	out := new(VaultOwnableInvalidOwner)
	if err := vault.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Vault contract.
type VaultOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func VaultOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (vault *Vault) UnpackOwnableUnauthorizedAccountError(raw []byte) (*VaultOwnableUnauthorizedAccount, error) {
	out := new(VaultOwnableUnauthorizedAccount)
	if err := vault.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultPayloadOutsideField represents a PayloadOutsideField error raised by the Vault contract.
type VaultPayloadOutsideField struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PayloadOutsideField(uint256 index)
func VaultPayloadOutsideFieldErrorID() common.Hash {
	return common.HexToHash("0xfa68979d790a2983117522d62e2f001409f4cda6d6b51d08a37915866199250e")
}

// UnpackPayloadOutsideFieldError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PayloadOutsideField(uint256 index)
func (vault *Vault) UnpackPayloadOutsideFieldError(raw []byte) (*VaultPayloadOutsideField, error) {
	out := new(VaultPayloadOutsideField)
	if err := vault.abi.UnpackIntoInterface(out, "PayloadOutsideField", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the Vault contract.
type VaultReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func VaultReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (vault *Vault) UnpackReentrancyGuardReentrantCallError(raw []byte) (*VaultReentrancyGuardReentrantCall, error) {
	out := new(VaultReentrancyGuardReentrantCall)
	if err := vault.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultRuleNotDelegated represents a RuleNotDelegated error raised by the Vault contract.
type VaultRuleNotDelegated struct {
	Rule *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RuleNotDelegated(uint256 rule)
func VaultRuleNotDelegatedErrorID() common.Hash {
	return common.HexToHash("0x962d9441da9c8aa81fae557c55a7bba9fc57cb85ab84d96c4d4041da3f70445c")
}

// UnpackRuleNotDelegatedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RuleNotDelegated(uint256 rule)
func (vault *Vault) UnpackRuleNotDelegatedError(raw []byte) (*VaultRuleNotDelegated, error) {
	out := new(VaultRuleNotDelegated)
	if err := vault.abi.UnpackIntoInterface(out, "RuleNotDelegated", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Vault contract.
type VaultSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func VaultSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (vault *Vault) UnpackSafeERC20FailedOperationError(raw []byte) (*VaultSafeERC20FailedOperation, error) {
	out := new(VaultSafeERC20FailedOperation)
	if err := vault.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultSessionNotCurrent represents a SessionNotCurrent error raised by the Vault contract.
type VaultSessionNotCurrent struct {
	Start  *big.Int
	Expiry *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SessionNotCurrent(uint256 start, uint256 expiry)
func VaultSessionNotCurrentErrorID() common.Hash {
	return common.HexToHash("0x0169b5b7eaec080a360584f10ec09ef8a9e8a81f6cc5a097041e29b8deacfef5")
}

// UnpackSessionNotCurrentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SessionNotCurrent(uint256 start, uint256 expiry)
func (vault *Vault) UnpackSessionNotCurrentError(raw []byte) (*VaultSessionNotCurrent, error) {
	out := new(VaultSessionNotCurrent)
	if err := vault.abi.UnpackIntoInterface(out, "SessionNotCurrent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultSessionNotOpen represents a SessionNotOpen error raised by the Vault contract.
type VaultSessionNotOpen struct {
	IntentHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SessionNotOpen(bytes32 intentHash)
func VaultSessionNotOpenErrorID() common.Hash {
	return common.HexToHash("0x8ddf833189cc1b45f23c3f834e0017ff6f1d617fbfff8ce410c0471839ed5835")
}

// UnpackSessionNotOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SessionNotOpen(bytes32 intentHash)
func (vault *Vault) UnpackSessionNotOpenError(raw []byte) (*VaultSessionNotOpen, error) {
	out := new(VaultSessionNotOpen)
	if err := vault.abi.UnpackIntoInterface(out, "SessionNotOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultStringTooLong represents a StringTooLong error raised by the Vault contract.
type VaultStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func VaultStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (vault *Vault) UnpackStringTooLongError(raw []byte) (*VaultStringTooLong, error) {
	out := new(VaultStringTooLong)
	if err := vault.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultTooMuchGasSigned represents a TooMuchGasSigned error raised by the Vault contract.
type VaultTooMuchGasSigned struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooMuchGasSigned()
func VaultTooMuchGasSignedErrorID() common.Hash {
	return common.HexToHash("0xf884026c33298fe81553868b25479f422105304baf16316c84cb762a7ff073e5")
}

// UnpackTooMuchGasSignedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooMuchGasSigned()
func (vault *Vault) UnpackTooMuchGasSignedError(raw []byte) (*VaultTooMuchGasSigned, error) {
	out := new(VaultTooMuchGasSigned)
	if err := vault.abi.UnpackIntoInterface(out, "TooMuchGasSigned", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultUnexpectedDebit represents a UnexpectedDebit error raised by the Vault contract.
type VaultUnexpectedDebit struct {
	Amount        *big.Int
	BalanceBefore *big.Int
	BalanceAfter  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnexpectedDebit(uint256 amount, uint256 balanceBefore, uint256 balanceAfter)
func VaultUnexpectedDebitErrorID() common.Hash {
	return common.HexToHash("0xfac6ea319b0be717071cac2e42ee4a5dbfacc5939ff60135d2b71e1d19c1f1cc")
}

// UnpackUnexpectedDebitError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnexpectedDebit(uint256 amount, uint256 balanceBefore, uint256 balanceAfter)
func (vault *Vault) UnpackUnexpectedDebitError(raw []byte) (*VaultUnexpectedDebit, error) {
	out := new(VaultUnexpectedDebit)
	if err := vault.abi.UnpackIntoInterface(out, "UnexpectedDebit", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultUnknownKind represents a UnknownKind error raised by the Vault contract.
type VaultUnknownKind struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownKind(uint256 index)
func VaultUnknownKindErrorID() common.Hash {
	return common.HexToHash("0x6e05294ec4758549a453716d20ba892a055cc56be2001a45eff1a3d38d61df1a")
}

// UnpackUnknownKindError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownKind(uint256 index)
func (vault *Vault) UnpackUnknownKindError(raw []byte) (*VaultUnknownKind, error) {
	out := new(VaultUnknownKind)
	if err := vault.abi.UnpackIntoInterface(out, "UnknownKind", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultUnknownLane represents a UnknownLane error raised by the Vault contract.
type VaultUnknownLane struct {
	Lane *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownLane(uint256 lane)
func VaultUnknownLaneErrorID() common.Hash {
	return common.HexToHash("0xc5ec1623fc4c9fa552dd17ab0e371b1bc17ee32de0f1d0dfda2c84360b93ba0d")
}

// UnpackUnknownLaneError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownLane(uint256 lane)
func (vault *Vault) UnpackUnknownLaneError(raw []byte) (*VaultUnknownLane, error) {
	out := new(VaultUnknownLane)
	if err := vault.abi.UnpackIntoInterface(out, "UnknownLane", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultVaultNeedsAnOwner represents a VaultNeedsAnOwner error raised by the Vault contract.
type VaultVaultNeedsAnOwner struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VaultNeedsAnOwner()
func VaultVaultNeedsAnOwnerErrorID() common.Hash {
	return common.HexToHash("0xb78eed47266e6cca554017d149f4842ebed92f9fe35b403d681ffda96b967ebe")
}

// UnpackVaultNeedsAnOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VaultNeedsAnOwner()
func (vault *Vault) UnpackVaultNeedsAnOwnerError(raw []byte) (*VaultVaultNeedsAnOwner, error) {
	out := new(VaultVaultNeedsAnOwner)
	if err := vault.abi.UnpackIntoInterface(out, "VaultNeedsAnOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultVaultPaused represents a VaultPaused error raised by the Vault contract.
type VaultVaultPaused struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VaultPaused()
func VaultVaultPausedErrorID() common.Hash {
	return common.HexToHash("0xda9f8b34d443b240f8cc4c9cc013a7723b45924b823bd142ae3b3d79c371eb7c")
}

// UnpackVaultPausedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VaultPaused()
func (vault *Vault) UnpackVaultPausedError(raw []byte) (*VaultVaultPaused, error) {
	out := new(VaultVaultPaused)
	if err := vault.abi.UnpackIntoInterface(out, "VaultPaused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWiderThanParent represents a WiderThanParent error raised by the Vault contract.
type VaultWiderThanParent struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WiderThanParent()
func VaultWiderThanParentErrorID() common.Hash {
	return common.HexToHash("0x8878121428c3a61fed0c6cfb623c72b10f22fd5ed3fd56bfebcfc89ef41bd8a4")
}

// UnpackWiderThanParentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WiderThanParent()
func (vault *Vault) UnpackWiderThanParentError(raw []byte) (*VaultWiderThanParent, error) {
	out := new(VaultWiderThanParent)
	if err := vault.abi.UnpackIntoInterface(out, "WiderThanParent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongActionCount represents a WrongActionCount error raised by the Vault contract.
type VaultWrongActionCount struct {
	Count *big.Int
	Size  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongActionCount(uint256 count, uint256 size)
func VaultWrongActionCountErrorID() common.Hash {
	return common.HexToHash("0x05335d96616a53eaecad63431e77503dccac45439662e6ed88386a66af077719")
}

// UnpackWrongActionCountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongActionCount(uint256 count, uint256 size)
func (vault *Vault) UnpackWrongActionCountError(raw []byte) (*VaultWrongActionCount, error) {
	out := new(VaultWrongActionCount)
	if err := vault.abi.UnpackIntoInterface(out, "WrongActionCount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongActionHash represents a WrongActionHash error raised by the Vault contract.
type VaultWrongActionHash struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongActionHash(uint256 index)
func VaultWrongActionHashErrorID() common.Hash {
	return common.HexToHash("0x4dc400a80b63c887770fb6878ea44f9550b7773e5deb6ba387216ada70e3ec10")
}

// UnpackWrongActionHashError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongActionHash(uint256 index)
func (vault *Vault) UnpackWrongActionHashError(raw []byte) (*VaultWrongActionHash, error) {
	out := new(VaultWrongActionHash)
	if err := vault.abi.UnpackIntoInterface(out, "WrongActionHash", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongAttachments represents a WrongAttachments error raised by the Vault contract.
type VaultWrongAttachments struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongAttachments()
func VaultWrongAttachmentsErrorID() common.Hash {
	return common.HexToHash("0x070f33030d70eaf2055769ce15a4f184f4b939a418ffe7994eb50b85320f3d2c")
}

// UnpackWrongAttachmentsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongAttachments()
func (vault *Vault) UnpackWrongAttachmentsError(raw []byte) (*VaultWrongAttachments, error) {
	out := new(VaultWrongAttachments)
	if err := vault.abi.UnpackIntoInterface(out, "WrongAttachments", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongModel represents a WrongModel error raised by the Vault contract.
type VaultWrongModel struct {
	Expected [32]byte
	Given    [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongModel(bytes32 expected, bytes32 given)
func VaultWrongModelErrorID() common.Hash {
	return common.HexToHash("0x5e18269cd5e9113af49130d8b968bb64f1f6f97851c80d3933448ae67f731b72")
}

// UnpackWrongModelError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongModel(bytes32 expected, bytes32 given)
func (vault *Vault) UnpackWrongModelError(raw []byte) (*VaultWrongModel, error) {
	out := new(VaultWrongModel)
	if err := vault.abi.UnpackIntoInterface(out, "WrongModel", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongNonce represents a WrongNonce error raised by the Vault contract.
type VaultWrongNonce struct {
	Expected *big.Int
	Given    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongNonce(uint256 expected, uint256 given)
func VaultWrongNonceErrorID() common.Hash {
	return common.HexToHash("0xa3c996d39e136a99a9c8994f2a66d9c727ac828dee12b8843f666d059ccb7e09")
}

// UnpackWrongNonceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongNonce(uint256 expected, uint256 given)
func (vault *Vault) UnpackWrongNonceError(raw []byte) (*VaultWrongNonce, error) {
	out := new(VaultWrongNonce)
	if err := vault.abi.UnpackIntoInterface(out, "WrongNonce", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongSessionKey represents a WrongSessionKey error raised by the Vault contract.
type VaultWrongSessionKey struct {
	Signer common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongSessionKey(address signer)
func VaultWrongSessionKeyErrorID() common.Hash {
	return common.HexToHash("0x9cd44ad4d37a6b7f1051ab5b220b3c5c588ad49192223e3da31c979292a69778")
}

// UnpackWrongSessionKeyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongSessionKey(address signer)
func (vault *Vault) UnpackWrongSessionKeyError(raw []byte) (*VaultWrongSessionKey, error) {
	out := new(VaultWrongSessionKey)
	if err := vault.abi.UnpackIntoInterface(out, "WrongSessionKey", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongSubmitter represents a WrongSubmitter error raised by the Vault contract.
type VaultWrongSubmitter struct {
	Expected common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongSubmitter(address expected)
func VaultWrongSubmitterErrorID() common.Hash {
	return common.HexToHash("0x50ed38b26a9154d186a4bbd86fb6c7ae219d0ef6b6123ebe55af7a4bb5ca4406")
}

// UnpackWrongSubmitterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongSubmitter(address expected)
func (vault *Vault) UnpackWrongSubmitterError(raw []byte) (*VaultWrongSubmitter, error) {
	out := new(VaultWrongSubmitter)
	if err := vault.abi.UnpackIntoInterface(out, "WrongSubmitter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongTerms represents a WrongTerms error raised by the Vault contract.
type VaultWrongTerms struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongTerms()
func VaultWrongTermsErrorID() common.Hash {
	return common.HexToHash("0x73d1194cc93a83b1dd82b7b5ce74117e1c0e0696b177c9e5e042f9c0eb017037")
}

// UnpackWrongTermsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongTerms()
func (vault *Vault) UnpackWrongTermsError(raw []byte) (*VaultWrongTerms, error) {
	out := new(VaultWrongTerms)
	if err := vault.abi.UnpackIntoInterface(out, "WrongTerms", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongTokenDomain represents a WrongTokenDomain error raised by the Vault contract.
type VaultWrongTokenDomain struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongTokenDomain()
func VaultWrongTokenDomainErrorID() common.Hash {
	return common.HexToHash("0x2e697bb060f01935232e9dffa9352c32b3eb19f9a6c225e6c6c9eee054d70400")
}

// UnpackWrongTokenDomainError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongTokenDomain()
func (vault *Vault) UnpackWrongTokenDomainError(raw []byte) (*VaultWrongTokenDomain, error) {
	out := new(VaultWrongTokenDomain)
	if err := vault.abi.UnpackIntoInterface(out, "WrongTokenDomain", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongVerifier represents a WrongVerifier error raised by the Vault contract.
type VaultWrongVerifier struct {
	Verifier common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongVerifier(address verifier)
func VaultWrongVerifierErrorID() common.Hash {
	return common.HexToHash("0x3202194980374ba0a876370cfb30bc6d964859ac12a9ca79e7737327523e07da")
}

// UnpackWrongVerifierError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongVerifier(address verifier)
func (vault *Vault) UnpackWrongVerifierError(raw []byte) (*VaultWrongVerifier, error) {
	out := new(VaultWrongVerifier)
	if err := vault.abi.UnpackIntoInterface(out, "WrongVerifier", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VerifierMetaData contains all meta data concerning the Verifier contract.
var VerifierMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"compressProof\",\"inputs\":[{\"name\":\"proof\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"compressed\",\"type\":\"uint256[4]\",\"internalType\":\"uint256[4]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verifyCompressedProof\",\"inputs\":[{\"name\":\"compressedProof\",\"type\":\"uint256[4]\",\"internalType\":\"uint256[4]\"},{\"name\":\"input\",\"type\":\"uint256[3]\",\"internalType\":\"uint256[3]\"}],\"outputs\":[],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verifyProof\",\"inputs\":[{\"name\":\"proof\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"input\",\"type\":\"uint256[3]\",\"internalType\":\"uint256[3]\"}],\"outputs\":[],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"ProofInvalid\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PublicInputNotInField\",\"inputs\":[]}]",
	ID:  "Verifier",
	Bin: "0x60808060405234601557611416908161001a8239f35b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c80630ea14a39146109b057806398c13db9146104f35763f219ed6f14610039575f80fd5b346104ef5760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126104ef5760043567ffffffffffffffff81116104ef57610088903690600401610a93565b366084116104ef5761010061009d9114610b32565b604051604081017f21fd56aefbd0806c0ec452574d780ac29b4418809808b58cd4fa5b069fec7634825260208201907f1d8358fba19ef46bc2dbd9575d8d58db703fad36f732fe2346591ad7cc22765c82527f2c3fed20251bf775dd1732696745f695a7614eaa7800547405879100a2ed4b518152606083017f096a4291483ae9d2ed4e346328c51f364b67273ce4257d7cbf80438153b4a6d681527f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000016040602435937f09d5e4d26a0d3cf91ad0d8b5bf30e16822a3208ab51557568904bb8153896bc2608088019580875284848460608160075afa911016838960808160065afa167f1af6ba4e0a468abe5a5cade75481c597cd92ccc4bd2d3e2efb473c3a30366ebf83527f12d078339d878329d166124ea8f0bddffdac2dd90f23bb8d2fe326d6faeb4c89865260016044359182895286868660608160075afa9310161616838960808160065afa16947f06590b3bce4318ef6de7ab0d3fc8856c22d79997a30e4d8bb8150fdd473c0f6d83525260643580955260608160075afa9210161660408360808160065afa169151905191156104c7576101006040519384377f20373c476a583e3e10178fc42c33cc1a6b344fc6d6f491c9028cd42195f795426101008401527f129c79c937e862f818f89c19d237c50c8d6bae0711f793a5f015ff384ba6c5e76101208401527f0ba795de60c04d6dd2731661c62c9ad1e41ba7df3f0b01e09e6f4e2900c4e7296101408401527f075ed10a33b1d4768abb5e07c8e9267963df926ece482198fae4c60b12c8ee2b6101608401527f0c3d6920c4d5486d7a54ed87857c73243b25f3432ef2f6c25c3c00945a6957186101808401527f2d57b554bbb0c322208baa967e03e5b4117ee3d65e867eacd973b1b312a44c556101a08401527f2779bb71a80bea0e51ad2897eb7de14e1ed076ea42af97db47368057b4e5fb836101c08401527f0cd83273a14ce25d09a929526d3e00efdb3d50f7039ab49aa3e2e71d1aaa6fc76101e08401527f0f233ad5ea8fe86f13f6c5c54b6b39e57f269b2c241174e11554314f822760a36102008401527f23daf7928e5f7b23d63b6d5c04c5f1cfa8789f93e888eaf0f9d6fb51ca28f9276102208401526102408301526102608201527f1602982e082aebe22ca7aa8b36e14eb77f212d73daad3d807a0b9f3ee00c078a6102808201527f0d002c268de887f7c11deca05541183c8cdacb7f1ea0e04ec407401a069fa9686102a08201527f2bf5ec845265b9f8a21d21bc0d1aeb2bd173b04b69ebb4a16a00abf828ae3ec86102c08201527f1e369e45246da35c7a62ae4affb37555079f0d3a86f45eeea1d123910e1f10096102e08201526020816103008160085afa9051161561049f57005b7f7fcdd1f4000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fa54f8e27000000000000000000000000000000000000000000000000000000005f5260045ffd5b5f80fd5b346104ef5760e07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126104ef57366084116104ef573660e4116104ef5761030061053e81610ac1565b8136823761054d600435610f63565b61055e602493929335604435611007565b9193929061056d606435610f63565b9390926040519660408801967f21fd56aefbd0806c0ec452574d780ac29b4418809808b58cd4fa5b069fec763489528860208101987f1d8358fba19ef46bc2dbd9575d8d58db703fad36f732fe2346591ad7cc22765c8a527f2c3fed20251bf775dd1732696745f695a7614eaa7800547405879100a2ed4b5181527f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001604060608401927f096a4291483ae9d2ed4e346328c51f364b67273ce4257d7cbf80438153b4a6d684527f09d5e4d26a0d3cf91ad0d8b5bf30e16822a3208ab51557568904bb8153896bc26084359583608082019780895286828660608160075afa911016818360808160065afa167f1af6ba4e0a468abe5a5cade75481c597cd92ccc4bd2d3e2efb473c3a30366ebf85527f12d078339d878329d166124ea8f0bddffdac2dd90f23bb8d2fe326d6faeb4c898852600160a43591828b5288848860608160075afa93101616169160808160065afa16947f06590b3bce4318ef6de7ab0d3fc8856c22d79997a30e4d8bb8150fdd473c0f6d83525260c43580955260608160075afa9210161660408a60808160065afa169851975198156104c75760209a8a528a8a015260408901526060880152608087015260a086015260c085015260e08401527f20373c476a583e3e10178fc42c33cc1a6b344fc6d6f491c9028cd42195f795426101008401527f129c79c937e862f818f89c19d237c50c8d6bae0711f793a5f015ff384ba6c5e76101208401527f0ba795de60c04d6dd2731661c62c9ad1e41ba7df3f0b01e09e6f4e2900c4e7296101408401527f075ed10a33b1d4768abb5e07c8e9267963df926ece482198fae4c60b12c8ee2b6101608401527f0c3d6920c4d5486d7a54ed87857c73243b25f3432ef2f6c25c3c00945a6957186101808401527f2d57b554bbb0c322208baa967e03e5b4117ee3d65e867eacd973b1b312a44c556101a08401527f2779bb71a80bea0e51ad2897eb7de14e1ed076ea42af97db47368057b4e5fb836101c08401527f0cd83273a14ce25d09a929526d3e00efdb3d50f7039ab49aa3e2e71d1aaa6fc76101e08401527f0f233ad5ea8fe86f13f6c5c54b6b39e57f269b2c241174e11554314f822760a36102008401527f23daf7928e5f7b23d63b6d5c04c5f1cfa8789f93e888eaf0f9d6fb51ca28f9276102208401526102408301526102608201527f1602982e082aebe22ca7aa8b36e14eb77f212d73daad3d807a0b9f3ee00c078a6102808201527f0d002c268de887f7c11deca05541183c8cdacb7f1ea0e04ec407401a069fa9686102a08201527f2bf5ec845265b9f8a21d21bc0d1aeb2bd173b04b69ebb4a16a00abf828ae3ec86102c08201527f1e369e45246da35c7a62ae4affb37555079f0d3a86f45eeea1d123910e1f10096102e082015261098882610ac1565b9283918336843760085afa159081156109a3575b5061049f57005b600191505114158161099c565b346104ef5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126104ef5760043567ffffffffffffffff81116104ef576109ff903690600401610a93565b610a64608092610a1f610100610a1486610ac1565b948636873714610b32565b610a2e60208201358235610b97565b8352610a4b8482013560a083013560408401356060850135610c84565b6020850152604084015260c060e0820135910135610b97565b6060820152604051905f825b60048210610a7d57505050f35b6020806001928551815201930191019091610a70565b9181601f840112156104ef5782359167ffffffffffffffff83116104ef57602083818601950101116104ef57565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f604051930116820182811067ffffffffffffffff821117610b0557604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b15610b3957565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601460248201527f696e76616c69642070726f6f66206c656e6774680000000000000000000000006044820152fd5b907f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478210801590610c5a575b61049f57811580610c52575b610c4c57610c067f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd476003818581818009090861118c565b818103610c1557505060011b90565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47809106810306145f1461049f57600190811b1790565b50505f90565b508015610bcf565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47811015610bc3565b919093927f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478310801590610f39575b8015610f0f575b8015610ee5575b61049f578082868517171715610eda57908291610e177f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4780808080888180808f9d7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd448f839290839109099d8e0981848181800909087f2b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5089a09818c8181800909087f2fcd3ac2a640a154eb23960892a85a68f031ca0c8344b23a577dcf1052b9e7750806810306947f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd477f183227397098d014dc2822db40c0ac2ecbc0b548b438e5469e10460b6c3e7ea481610dde81808b8009818780090861118c565b8408097f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47610e0b8261139b565b800914159586916111c2565b929080821480610ed1575b15610e495750505050905f14610e415760ff60025b169060021b179190565b60ff5f610e37565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47809106810306149182610e9f575b50501561049f5760019115610e975760ff60025b169060021b17179190565b60ff5f610e8c565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47919250819006810306145f80610e78565b50838314610e22565b50505090505f905f90565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47811015610cc1565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47821015610cba565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47851015610cb3565b8015611000578060011c917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4783101561049f57600180610fcc7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd476003818881818009090861118c565b931614610fd557565b907f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4780910681030690565b505f905f90565b801580611184575b611178578060021c92827f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47851080159061114e575b61049f5784817f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4780808080808080807f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd44816111059d8d0909998a0981898181800909087f2fcd3ac2a640a154eb23960892a85a68f031ca0c8344b23a577dcf1052b9e7750806810306936002808a16149509818a8181800909087f2b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5086111c2565b80929160018082961614611117575050565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478093945080929550809106810306930681030690565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47811015611044565b50505f905f905f905f90565b50811561100f565b906111968261139b565b917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478380090361049f57565b917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd477f183227397098d014dc2822db40c0ac2ecbc0b548b438e5469e10460b6c3e7ea48161122d9396949661121f82808a8009818a80090861118c565b9061138f575b86080961118c565b927f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47600285096040519060208252602080830152602060408301528060608301527f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4560808301527f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4760a083015260208260c08160055afa9151911561049f577f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4782600192090361049f577f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47908209927f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47808080878009068103068187800908149081159161135d575b5061049f57565b90507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478084860960020914155f611356565b81809106810306611225565b9060405191602083526020808401526020604084015260608301527f0c19139cb84c680a6e14116da060561765e05aa45a1c72a34f082305b61f3f5260808301527f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4760a083015260208260c08160055afa9151911561049f5756",
}

// Verifier is an auto generated Go binding around an Ethereum contract.
type Verifier struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Verifier) GetABI() abi.ABI {
	return c.abi
}

// NewVerifier creates a new instance of Verifier.
func NewVerifier() *Verifier {
	parsed, err := VerifierMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Verifier{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Verifier) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackCompressProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0ea14a39.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function compressProof(bytes proof) view returns(uint256[4] compressed)
func (verifier *Verifier) PackCompressProof(proof []byte) []byte {
	enc, err := verifier.abi.Pack("compressProof", proof)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCompressProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0ea14a39.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function compressProof(bytes proof) view returns(uint256[4] compressed)
func (verifier *Verifier) TryPackCompressProof(proof []byte) ([]byte, error) {
	return verifier.abi.Pack("compressProof", proof)
}

// UnpackCompressProof is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0ea14a39.
//
// Solidity: function compressProof(bytes proof) view returns(uint256[4] compressed)
func (verifier *Verifier) UnpackCompressProof(data []byte) ([4]*big.Int, error) {
	out, err := verifier.abi.Unpack("compressProof", data)
	if err != nil {
		return *new([4]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([4]*big.Int)).(*[4]*big.Int)
	return out0, nil
}

// PackVerifyCompressedProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x98c13db9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifyCompressedProof(uint256[4] compressedProof, uint256[3] input) view returns()
func (verifier *Verifier) PackVerifyCompressedProof(compressedProof [4]*big.Int, input [3]*big.Int) []byte {
	enc, err := verifier.abi.Pack("verifyCompressedProof", compressedProof, input)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifyCompressedProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x98c13db9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifyCompressedProof(uint256[4] compressedProof, uint256[3] input) view returns()
func (verifier *Verifier) TryPackVerifyCompressedProof(compressedProof [4]*big.Int, input [3]*big.Int) ([]byte, error) {
	return verifier.abi.Pack("verifyCompressedProof", compressedProof, input)
}

// PackVerifyProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf219ed6f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifyProof(bytes proof, uint256[3] input) view returns()
func (verifier *Verifier) PackVerifyProof(proof []byte, input [3]*big.Int) []byte {
	enc, err := verifier.abi.Pack("verifyProof", proof, input)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifyProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf219ed6f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifyProof(bytes proof, uint256[3] input) view returns()
func (verifier *Verifier) TryPackVerifyProof(proof []byte, input [3]*big.Int) ([]byte, error) {
	return verifier.abi.Pack("verifyProof", proof, input)
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (verifier *Verifier) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], verifier.abi.Errors["ProofInvalid"].ID.Bytes()[:4]) {
		return verifier.UnpackProofInvalidError(raw[4:])
	}
	if bytes.Equal(raw[:4], verifier.abi.Errors["PublicInputNotInField"].ID.Bytes()[:4]) {
		return verifier.UnpackPublicInputNotInFieldError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VerifierProofInvalid represents a ProofInvalid error raised by the Verifier contract.
type VerifierProofInvalid struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ProofInvalid()
func VerifierProofInvalidErrorID() common.Hash {
	return common.HexToHash("0x7fcdd1f433fad06e243ebb12f415f49dc48f357e41b96f61f504279fe6bb2ac6")
}

// UnpackProofInvalidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ProofInvalid()
func (verifier *Verifier) UnpackProofInvalidError(raw []byte) (*VerifierProofInvalid, error) {
	out := new(VerifierProofInvalid)
	if err := verifier.abi.UnpackIntoInterface(out, "ProofInvalid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VerifierPublicInputNotInField represents a PublicInputNotInField error raised by the Verifier contract.
type VerifierPublicInputNotInField struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PublicInputNotInField()
func VerifierPublicInputNotInFieldErrorID() common.Hash {
	return common.HexToHash("0xa54f8e27d960b419368d544cd7616e10e384de098966aa60b80904dd31e7ab38")
}

// UnpackPublicInputNotInFieldError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PublicInputNotInField()
func (verifier *Verifier) UnpackPublicInputNotInFieldError(raw []byte) (*VerifierPublicInputNotInField, error) {
	out := new(VerifierPublicInputNotInField)
	if err := verifier.abi.UnpackIntoInterface(out, "PublicInputNotInField", raw); err != nil {
		return nil, err
	}
	return out, nil
}
